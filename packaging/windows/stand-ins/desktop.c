/* Keeps Wine's desktop process alive. If one of our programs had to start it, it would inherit
   that program's pipe, and the pipe would never close. */
#include <windows.h>

int main(void)
{
    GetDesktopWindow();
    Sleep(INFINITE);
}
