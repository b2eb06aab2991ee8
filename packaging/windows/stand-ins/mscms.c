/* Qt's Windows plugin imports these, and Wine 8 lacks the last. Each says: no colour profile. */
#define FAILING(name) __declspec(dllexport) void *name(void) { return 0; }

FAILING(OpenColorProfileW)
FAILING(CloseColorProfile)
FAILING(GetColorProfileFromHandle)
FAILING(WcsCreateIccProfile)
