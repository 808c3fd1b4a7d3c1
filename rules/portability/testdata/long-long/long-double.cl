long double precise(void); // want: long-long "'long double'"
