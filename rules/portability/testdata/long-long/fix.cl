typedef unsigned long long u64; // want: long-long "write 'unsigned long'"
long long int sign(long long x) { return x >> 63; }
ulong mask(ulong x) { return x & 0xffULL | 1llu << 40; } // want: long-long "write '0xffUL'"
long unsigned plain(long int x) { return x + 1L + 2UL; }
#ifdef __CUDACC__
typedef long long i64;
#endif
#ifdef IS_POCL
typedef long long i128;
#endif
