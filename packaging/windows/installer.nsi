; Installs for one account, as operators are seldom administrators. make-installer.cmake defines VERSION, FILES,
; REMOVALS and OUT.
Unicode true
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    ; A 64-bit Wine exits from the usual 32-bit installer without a word.
    Target amd64-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Batchdesk"
!define AT_LOGIN "Software\Microsoft\Windows\CurrentVersion\Run"

Name Batchdesk
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Batchdesk"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
BrandingText "Batchdesk ${VERSION}"

!define MUI_ICON batchdesk.ico
!define MUI_UNICON batchdesk.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\batchdesk.exe"
!insertmacro MUI_PAGE_LICENSE "${FILES}/LICENCES.txt"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP $(WorkspacesStay)
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean

; The Korean is model-translated.
LangString IsRunning ${LANG_ENGLISH} "Batchdesk is running. Quit it, also in the tray, and let its jobs end."
LangString IsRunning ${LANG_KOREAN} "Batchdesk가 실행 중입니다. 트레이에 있는 것까지 종료하고 작업이 끝나기를 기다리세요."
LangString WorkspacesStay ${LANG_ENGLISH} "Batchdesk will be removed from this folder. Your workspaces, with their jobs, files and history, stay."
LangString WorkspacesStay ${LANG_KOREAN} "이 폴더에서 Batchdesk를 제거합니다. 작업 공간과 그 안의 작업, 파일, 이력은 그대로 남습니다."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Batchdesk
VIAddVersionKey /LANG=0 FileDescription "Batchdesk installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "See LICENCES.txt"

; A program that is running cannot be opened for writing. Going on would leave the files of two versions.
!macro AwaitEndOf PROGRAM
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(IsRunning) /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro AwaitEnd
    !insertmacro AwaitEndOf "$INSTDIR\batchdesk.exe"
    !insertmacro AwaitEndOf "$INSTDIR\batchdesk-cli.exe"
!macroend

Section
    !insertmacro AwaitEnd
    ; The earlier version knows which files are its own.
    ReadRegStr $R0 HKCU "${ENTRY}" InstallLocation
    ${If} $R0 != $INSTDIR
    ${AndIf} ${FileExists} "$R0\batchdesk.exe"
        !insertmacro AwaitEndOf "$R0\batchdesk.exe"
        !insertmacro AwaitEndOf "$R0\batchdesk-cli.exe"
        ExecWait '"$R0\Uninstall.exe" /S _?=$R0'
        Delete "$R0\Uninstall.exe"
        RMDir $R0
    ${EndIf}
    ${If} ${FileExists} "$INSTDIR\batchdesk.exe"
        ExecWait '"$INSTDIR\Uninstall.exe" /S /UPGRADE _?=$INSTDIR'
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${FILES}\*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Batchdesk.lnk" "$INSTDIR\batchdesk.exe"

    WriteRegStr HKCU "${ENTRY}" DisplayName Batchdesk
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\batchdesk.exe"
    WriteRegStr HKCU "${ENTRY}" Publisher Batchdesk
    WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Function un.ForgetStartsAtLogin
    StrCpy $0 '"$INSTDIR\batchdesk.exe"'
    StrLen $1 $0
    StrCpy $2 0
    ${Do}
        EnumRegValue $3 HKCU "${AT_LOGIN}" $2
        ${IfThen} $3 == "" ${|} ${Break} ${|}
        ReadRegStr $4 HKCU "${AT_LOGIN}" $3
        StrCpy $4 $4 $1
        ClearErrors
        ${If} $4 == $0
            DeleteRegValue HKCU "${AT_LOGIN}" $3
        ${EndIf}
        ${If} $4 != $0
        ${OrIf} ${Errors}
            IntOp $2 $2 + 1
        ${EndIf}
    ${Loop}
FunctionEnd

Section Uninstall
    !insertmacro AwaitEnd
    ; File by file, since somebody may keep a workspace in this folder.
    !include "${REMOVALS}"

    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /UPGRADE $1
    ${If} ${Errors}
        Call un.ForgetStartsAtLogin
        Delete "$SMPROGRAMS\Batchdesk.lnk"
        DeleteRegKey HKCU "${ENTRY}"
        Delete "$INSTDIR\Uninstall.exe"
        RMDir $INSTDIR
    ${EndIf}
SectionEnd
