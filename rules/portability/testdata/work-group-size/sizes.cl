#if MAX_GROUP >= 1024
#define GROUP 1024
#else
#define GROUP 256
#endif
__kernel __attribute__((reqd_work_group_size(16, 16, 1))) void fits(void) {}
__kernel __attribute__((reqd_work_group_size(512, 1, 1))) void wide(void) {} // want: work-group-size warning "512 work-items, over the 256"
__kernel __attribute__((reqd_work_group_size(1, 1, 128))) void deep(void) {} // want: work-group-size "third dimension"
__kernel __attribute__((reqd_work_group_size(N, 4, 1))) void hosts(void) {}
__kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void fitted(void) {}
__kernel __attribute__((work_group_size_hint(1024, 1, 1))) void hinted(void) {}
