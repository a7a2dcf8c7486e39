// What Rust's library for MSVC expects and MinGW's C runtime, or wine 8, does not have.
#include <windows.h>
#include <ntsecapi.h>

int _fltused;
void *type_info_vtable __asm__("\"??_7type_info@@6B@\"");
__asm__(".text\n.globl __chkstk\n__chkstk: jmp ___chkstk_ms");

static BOOL random_bytes(BYTE *bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
BOOL (*__imp_ProcessPrng)(BYTE *, SIZE_T) = random_bytes;
