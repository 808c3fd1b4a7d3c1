REAL turn(REAL angle) { return angle - M_PI_4; }
