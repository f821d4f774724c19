// Stands in for the NDK's libunwind. The game aborts on a panic, so it never unwinds, but Rust's
// standard library still names these functions.

void abort(void);

#pragma GCC visibility push(hidden)

enum { END_OF_STACK = 5 };

// A backtrace is empty.
int _Unwind_Backtrace(void) { return END_OF_STACK; }

#define NEVER_CALLED(name) void name(void) { abort(); }

NEVER_CALLED(_Unwind_Resume)
NEVER_CALLED(_Unwind_GetIP)
NEVER_CALLED(_Unwind_GetIPInfo)
NEVER_CALLED(_Unwind_SetIP)
NEVER_CALLED(_Unwind_SetGR)
NEVER_CALLED(_Unwind_GetCFA)
NEVER_CALLED(_Unwind_GetRegionStart)
NEVER_CALLED(_Unwind_GetTextRelBase)
NEVER_CALLED(_Unwind_GetDataRelBase)
NEVER_CALLED(_Unwind_GetLanguageSpecificData)
NEVER_CALLED(_Unwind_FindEnclosingFunction)
NEVER_CALLED(_Unwind_VRS_Get)
NEVER_CALLED(_Unwind_VRS_Set)
NEVER_CALLED(__gnu_unwind_frame)
NEVER_CALLED(__aeabi_unwind_cpp_pr0)
NEVER_CALLED(__aeabi_unwind_cpp_pr1)
