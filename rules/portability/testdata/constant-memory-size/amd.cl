// target: amd
__constant int a[9000] = {1}, b[9001] = {2};
