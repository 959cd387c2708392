@echo off
rem Runs the caravan command from any directory, building its jar first if that is missing.
setlocal
set "ROOT=%~dp0.."
set "JAR=%ROOT%\bench\target\caravan.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if exist "%JAR%" goto run

echo caravan: building the jar 1>&2
call mvn -B -q -Dquick -f "%ROOT%\pom.xml" package 1>&2
if errorlevel 1 exit /b 2

:run
set "VECTOR="
if "%~1"=="view" set "VECTOR=--add-modules=jdk.incubator.vector"
"%JAVA%" %VECTOR% -jar "%JAR%" %*
exit /b %ERRORLEVEL%
