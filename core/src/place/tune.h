#ifndef UC_TUNE
#define T(name, value) (value)
#endif
