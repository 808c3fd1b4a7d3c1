__constant int a[9000] = {1}, b[9001] = {2}; // want: constant-memory-size "NVIDIA refuses more than 64 KiB in all; 'b'"
