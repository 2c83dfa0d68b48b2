@echo off
rem Runs Isofront: "isofront workbench" opens the window, anything else is a command.
rem It needs Java 25, in JAVA_HOME or else on the PATH.
setlocal
set "product=%~dp0."
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
for %%j in ("%product%\plugins\org.isofront.launcher_*.jar") do set "launcher=%%~j"
for %%j in ("%product%\plugins\org.eclipse.osgi_*.jar") do set "framework=%%~j"

"%java%" "@%product%\jvm.options" "-Disofront.home=%product%" "-Disofront.data=%APPDATA%\isofront" "-Disofront.cache=%LOCALAPPDATA%\isofront" %ISOFRONT_JAVA_OPTIONS% -cp "%launcher%;%framework%" org.isofront.launcher.Main %*
exit /b %errorlevel%
