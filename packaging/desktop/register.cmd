@echo off
rem Put the bundle in this user's Start menu, and open saves with it. --remove undoes that.
rem Paths reach PowerShell as variables, so that none needs quoting.
setlocal
set "PROGRAM=%~dp0cvgame-window.exe"
set "LINK=%APPDATA%\Microsoft\Windows\Start Menu\Programs\cvgame.lnk"
if "%~1"=="--remove" goto remove

powershell -NoProfile -Command ^
 "$ErrorActionPreference = 'Stop'; $q = [string][char]34;" ^
 "function Put($key, $value) { [Microsoft.Win32.Registry]::SetValue('HKEY_CURRENT_USER\Software\Classes\' + $key, '', $value) };" ^
 "Put '.cvgame' 'cvgame.save';" ^
 "Put 'cvgame.save' 'cvgame save';" ^
 "Put 'cvgame.save\DefaultIcon' ($env:PROGRAM + ',0');" ^
 "Put 'cvgame.save\shell\open\command' ($q + $env:PROGRAM + $q + ' ' + $q + '%%1' + $q);" ^
 "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:LINK);" ^
 "$link.TargetPath = $env:PROGRAM; $link.Save()"
if errorlevel 1 exit /b 1
echo cvgame is in your Start menu. Run this again if you move its folder.
exit /b 0

:remove
reg delete "HKCU\Software\Classes\.cvgame" /f >nul 2>&1
reg delete "HKCU\Software\Classes\cvgame.save" /f >nul 2>&1
if exist "%LINK%" del "%LINK%"
echo cvgame has left your Start menu. Your games and settings are untouched.
