; windows_packages.py defines VERSION, SOURCE, KILOBYTES, ICON and OUTPUT.
Target amd64-unicode
!include MUI2.nsh
!include Integration.nsh
!include WinVer.nsh

!define NAME "Token Playground"
!define WINDOW "$INSTDIR\${NAME}.exe"
!define CONSOLE "$INSTDIR\token-playground.exe"
!define UNINSTALLER "$INSTDIR\Uninstall.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\TokenPlayground"
!define CLASSES "Software\Classes"

Name "${NAME}"
OutFile "${OUTPUT}"
BrandingText "${NAME} ${VERSION}"
; For one user, so that a school's laptop asks for no administrator.
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
ManifestDPIAware true
; Most of it is weights, which LZMA hardly improves on and is slow to unpack.
SetCompressor zlib

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SpanishInternational

LangString TooOld ${LANG_ENGLISH} "${NAME} needs Windows 10 or later."
LangString TooOld ${LANG_SPANISHINTERNATIONAL} "${NAME} necesita Windows 10 o posterior."
LangString IsOpen ${LANG_ENGLISH} "${NAME} is open. Close it, and then try again."
LangString IsOpen ${LANG_SPANISHINTERNATIONAL} "${NAME} está abierto. Ciérralo y vuelve a intentarlo."
LangString Scenes ${LANG_ENGLISH} "${NAME} scenes"
LangString Scenes ${LANG_SPANISHINTERNATIONAL} "Escenas de ${NAME}"
LangString Model ${LANG_ENGLISH} "GGUF model"
LangString Model ${LANG_SPANISHINTERNATIONAL} "Modelo GGUF"

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed program
    ${While} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IsOpen)" /SD IDCANCEL IDCANCEL`
            Abort "$(IsOpen)"
        ${EndIf}
    ${EndWhile}
!macroend

; Only what we put there. The user's work and models are in another folder.
!macro RemoveApp
    !insertmacro WaitUntilClosed "${WINDOW}"
    !insertmacro WaitUntilClosed "${CONSOLE}"
    RMDir /r "$INSTDIR\_internal"
    Delete "${WINDOW}"
    Delete "${CONSOLE}"
!macroend

!macro Associate suffix description
    WriteRegStr HKCU "${CLASSES}\TokenPlayground${suffix}" "" "${description}"
    WriteRegStr HKCU "${CLASSES}\TokenPlayground${suffix}\DefaultIcon" "" "${WINDOW},0"
    WriteRegStr HKCU "${CLASSES}\TokenPlayground${suffix}\shell\open\command" "" '"${WINDOW}" "%1"'
    WriteRegStr HKCU "${CLASSES}\${suffix}\OpenWithProgids" "TokenPlayground${suffix}" ""
!macroend

!macro Dissociate suffix
    DeleteRegKey HKCU "${CLASSES}\TokenPlayground${suffix}"
    DeleteRegValue HKCU "${CLASSES}\${suffix}\OpenWithProgids" "TokenPlayground${suffix}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${suffix}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${suffix}"
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

; Other programs that PyInstaller froze have a folder of that name too.
Function .onVerifyInstDir
    ${If} ${FileExists} "$INSTDIR\_internal\base_library.zip"
    ${AndIfNot} ${FileExists} "${WINDOW}"
        Abort
    ${EndIf}
FunctionEnd

Section
    Call .onVerifyInstDir ; A silent install has no page that would.
    !insertmacro RemoveApp
    SetOutPath "$INSTDIR"
    WriteUninstaller "${UNINSTALLER}"
    File /r "${SOURCE}/*"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${WINDOW}"

    !insertmacro Associate .scenes "$(Scenes)"
    WriteRegStr HKCU "${CLASSES}\.scenes" "" "TokenPlayground.scenes"
    ; Other programs open models too, so this is only an entry under "Open with".
    !insertmacro Associate .gguf "$(Model)"
    ${NotifyShell_AssocChanged}

    WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${WINDOW}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"${UNINSTALLER}"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveApp
    Delete "$SMPROGRAMS\${NAME}.lnk"
    DeleteRegValue HKCU "${CLASSES}\.scenes" ""
    !insertmacro Dissociate .scenes
    !insertmacro Dissociate .gguf
    ${NotifyShell_AssocChanged}
    DeleteRegKey HKCU "${ENTRY}"
    Delete "${UNINSTALLER}"
    RMDir "$INSTDIR"
SectionEnd
