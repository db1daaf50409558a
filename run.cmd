@echo off
rem Finds a Python and starts packaging\run.py, which sets the editor up and then opens or checks it.
setlocal
set check="%~dp0packaging\check_python.py"
set starter=
if defined PYTHON call :try "%PYTHON%"
if defined PYTHON goto tried
call :try py -3
call :try python
for %%v in (3.14 3.13 3.12 3.11) do call :try py -%%v

:tried
if not defined starter goto missing
%starter% "%~dp0packaging\run.py" %*
exit /b %errorlevel%

:try
if defined starter goto :eof
call %* %check% <nul >nul 2>nul
if %errorlevel% equ 0 set starter=%*
goto :eof

:missing
echo run: this needs Python 3.11 to 3.14 for x64, also on an ARM computer, and not free-threaded. 1>&2
echo Install Python 3.14 with its 64-bit installer, or name one that fits in the PYTHON variable. 1>&2
rem After a double click, the message would vanish with its window.
if "%~1"=="" pause
exit /b 1
