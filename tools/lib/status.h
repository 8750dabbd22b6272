/* What the simulator and the tools that run it agree on. */
#ifndef LIB_STATUS_H
#define LIB_STATUS_H

enum { STATUS_OF_FINDINGS = 70 }; /* the exit status of a program in which it found a mistake */

#endif
