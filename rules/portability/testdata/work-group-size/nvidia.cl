// target: nvidia
__kernel __attribute__((reqd_work_group_size(32, 32, 1))) void fits(void) {}
__kernel __attribute__((reqd_work_group_size(64, 32, 1))) void over(void) {} // want: work-group-size error
