package dev.caravan.bench.base;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/** A temporary folder and the processes started for it. Closing it, or Ctrl-C, leaves neither behind. */
public final class Workspace implements AutoCloseable {
    private final Path folder;
    private final List<Process> processes = new ArrayList<>();
    private final Thread hook = new Thread(this::clean);
    private boolean closed;
    private int files;

    public Workspace() {
        try {
            folder = Files.createTempDirectory("caravan-");
        } catch (IOException e) {
            throw Problem.cannot("create a temporary folder", e);
        }
        try {
            Runtime.getRuntime().addShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            clean();
            throw new Problem("interrupted", shuttingDown);
        }
    }

    /** The java command of the JDK at a home folder. */
    public static String java(String home) {
        return Path.of(home, "bin", "java").toString();
    }

    /** A JVM like this one that runs a main class. Add the program's arguments to its command. */
    public static ProcessBuilder java(String classPath, Class<?> main, String... flags) {
        ProcessBuilder builder = new ProcessBuilder(java(System.getProperty("java.home", "")));
        builder.command().addAll(List.of(flags));
        builder.command().addAll(List.of("-cp", classPath, main.getName()));
        return builder;
    }

    /** A path in the folder that has not been given out before. */
    public synchronized Path file(String name) {
        return folder.resolve(files++ + "-" + name);
    }

    /** Starts a process with no input, and with all of its output in a log. */
    public synchronized Process start(ProcessBuilder builder, Path log) {
        Problem.require(!closed, "interrupted");
        try {
            Process process = builder.redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            processes.removeIf(old -> !old.isAlive());
            processes.add(process);
            process.getOutputStream().close();
            return process;
        } catch (IOException e) {
            throw Problem.cannot("start " + builder.command().get(0), e);
        }
    }

    /** Runs a process to its end. */
    public Outcome run(ProcessBuilder builder, Duration limit) {
        Path log = file("output.log");
        Process process = start(builder, log);
        Problem.require(
                finishes(process, limit), builder.command().get(0) + " did not end within " + limit.toSeconds() + " s");
        return new Outcome(process.exitValue(), Disk.readText(log));
    }

    public static boolean finishes(Process process, Duration limit) {
        try {
            return process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Problem("interrupted", e);
        }
    }

    /** Ends a process and everything that it started. */
    public static void kill(Process process) {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }

    @Override
    public void close() {
        clean();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and finds nothing left to do.
        }
    }

    private synchronized void clean() {
        closed = true;
        processes.forEach(Workspace::kill);
        FileUtils.deleteQuietly(folder.toFile());
    }

    /** How a process ended, and what it printed. */
    public record Outcome(int exit, String output) {
        private static final Pattern TROUBLE = Pattern.compile("(?i)exception|error|fatal|not found|exit code");

        /** What comes after any warnings. */
        public String lastLine() {
            return output.strip().lines().reduce("", (first, last) -> last);
        }

        /** The line that most likely says what went wrong. */
        public String cause() {
            List<String> lines = output.replaceAll("\u001B\\[[0-9;]*m", "")
                    .lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty())
                    .toList();
            return lines.stream()
                    .filter(line -> TROUBLE.matcher(line).find() && !line.startsWith("#") && !line.endsWith(":"))
                    .findFirst()
                    .orElse(lines.isEmpty() ? "it printed nothing" : lastLine());
        }
    }
}
