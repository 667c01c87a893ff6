/* A stand-in for bcryptprimitives.dll, which @napi-rs/canvas needs for random numbers and Wine 8 lacks. */
#include <windows.h>

BOOLEAN NTAPI SystemFunction036(PVOID data, ULONG size);

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *data, SIZE_T size) { return SystemFunction036(data, size); }

BOOL WINAPI start(void) { return TRUE; }
