@echo off
rem Finds a Python and starts packaging\run.py, which sets the editor up and then opens or checks it.
setlocal
set check="import sys; sys.exit(sys.version_info < (3, 11))"
if defined PYTHON set starter="%PYTHON%"
if defined PYTHON goto try
set starter=py -3
%starter% -c %check% >nul 2>nul
if %errorlevel% neq 0 set starter=python

:try
%starter% -c %check% >nul 2>nul
if %errorlevel% neq 0 goto missing
%starter% "%~dp0packaging\run.py" %*
exit /b %errorlevel%

:missing
echo run: Python 3.11 or newer was not found. Install it, or name it in the PYTHON variable. 1>&2
rem After a double click, the message would vanish with its window.
if "%~1"=="" pause
exit /b 1
