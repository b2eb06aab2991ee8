; packaging/build.py passes Version, Source, Folder and Name.
[Setup]
AppId=org.tokenplayground.TokenPlayground
AppName=Token Playground
AppVersion={#Version}
DefaultDirName={autopf}\Token Playground
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
UninstallDisplayIcon={app}\token-playground.exe
OutputDir={#Folder}
OutputBaseFilename={#Name}

[Files]
Source: "{#Source}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Token Playground"; Filename: "{app}\token-playground.exe"

[Registry]
Root: HKA; Subkey: "Software\Classes\.gguf\OpenWithProgids"; ValueType: string; ValueName: "TokenPlayground.gguf"; ValueData: ""; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\TokenPlayground.gguf"; ValueType: string; ValueData: "GGUF model"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\TokenPlayground.gguf\shell\open\command"; ValueType: string; ValueData: """{app}\token-playground.exe"" ""%1"""
Root: HKA; Subkey: "Software\Classes\.scenes"; ValueType: string; ValueData: "TokenPlayground.scenes"; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\TokenPlayground.scenes"; ValueType: string; ValueData: "Token Playground scenes"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\TokenPlayground.scenes\shell\open\command"; ValueType: string; ValueData: """{app}\token-playground.exe"" ""%1"""

[Run]
Filename: "{app}\token-playground.exe"; Description: "Open Token Playground"; Flags: nowait postinstall skipifsilent
