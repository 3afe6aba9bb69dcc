package dicegrade.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Does what the commands that tidy a terminal would do, on any system, and starts no process for them. */
public final class Commands {
    private static final Pattern SHELL = Pattern.compile(
            "(?i)^(\\S*[/\\\\])?(env |(cmd|\\w{0,2}sh|powershell|pwsh)(\\.exe)? ([-/]\\w+ )*)");
    private static final Pattern COMMAND = Pattern.compile(
            "(?:\\S*[/\\\\])?(?:(?<clear>cls|clear(?:-host)?|reset|tput (?:clear|reset))"
                    + "|(?<pause>pause|read(?:-host)?)"
                    + "|(?:sleep|start-sleep(?: -s\\w*)?|timeout(?: /t)?) (?<seconds>\\d{1,6}(?:\\.\\d+)?)"
                    + "|(?<size>stty size|tput (?:cols|lines))"
                    + "|color|title|chcp|mode|stty|tput)(?:\\.exe|\\.com)?(?:[ >].*)?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern READ_PROMPT = Pattern.compile("-\\w*p\\s*([\"'])(.*?)\\1");

    private Commands() {}

    public static Process start(ProcessBuilder builder) throws IOException {
        List<Matcher> commands = parse(String.join(" ", builder.command()));
        if (commands == null) {
            try {
                return builder.start();
            } catch (IOException refused) {
                Game.current.obstacle("process", String.join(" ", builder.command()), refused.getStackTrace());
                throw refused;
            }
        }
        StringBuilder piped = new StringBuilder();
        for (Matcher command : commands) {
            String output = outputOf(command);
            if (builder.redirectOutput() == Redirect.INHERIT) {
                Game.current.screen.print(output);
            } else {
                piped.append(output);
            }
            if (command.group("pause") != null && builder.redirectInput() == Redirect.INHERIT) {
                Game.current.keyboard.readLine();
            } else if (command.group("seconds") != null) {
                Game.current.time.pause((long) (1000 * Double.parseDouble(command.group("seconds"))));
            }
        }
        return new Finished(piped.toString());
    }

    public static Process exec(Runtime runtime, String command) throws IOException {
        return exec(runtime, command, null, null);
    }

    public static Process exec(Runtime runtime, String command, String[] environment) throws IOException {
        return exec(runtime, command, environment, null);
    }

    public static Process exec(Runtime runtime, String command, String[] environment, File folder) throws IOException {
        return exec(runtime, command.strip().split("\\s+"), environment, folder);
    }

    public static Process exec(Runtime runtime, String[] words) throws IOException {
        return exec(runtime, words, null, null);
    }

    public static Process exec(Runtime runtime, String[] words, String[] environment) throws IOException {
        return exec(runtime, words, environment, null);
    }

    public static Process exec(Runtime runtime, String[] words, String[] environment, File folder) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(words).directory(folder);
        if (environment != null) {
            builder.environment().clear();
            for (String variable : environment) {
                String[] parts = variable.split("=", 2);
                builder.environment().put(parts[0], parts.length > 1 ? parts[1] : "");
            }
        }
        return start(builder);
    }

    /** Null unless every command of the line is known. */
    private static List<Matcher> parse(String line) {
        String bare = line.strip();
        while (SHELL.matcher(bare).find()) {
            bare = SHELL.matcher(bare).replaceFirst("").replaceFirst("^\"(.*)\"$", "$1");
        }
        List<Matcher> commands = new ArrayList<>();
        for (String part : bare.split("\\s*(&&|(?<!>)&|;)\\s*")) {
            Matcher command = COMMAND.matcher(part);
            if (!command.matches()) {
                return null;
            }
            commands.add(command);
        }
        return commands;
    }

    private static String outputOf(Matcher command) {
        String text = command.group().toLowerCase(Locale.ROOT);
        if (command.group("clear") != null) {
            return "\033[H\033[2J";
        }
        if (command.group("size") != null) {
            return text.contains("cols") ? "80\n" : text.contains("lines") ? "24\n" : "24 80\n";
        }
        if (command.group("pause") == null || text.matches(".*>\\s*nul.*")) {
            return "";
        }
        Matcher prompt = READ_PROMPT.matcher(command.group());
        return text.startsWith("pause") ? "Press any key to continue . . . " : prompt.find() ? prompt.group(2) : "";
    }

    private static final class Finished extends Process {
        private final InputStream output;

        Finished(String output) {
            this.output = new ByteArrayInputStream(output.getBytes(UTF_8));
        }

        @Override
        public OutputStream getOutputStream() {
            return OutputStream.nullOutputStream();
        }

        @Override
        public InputStream getInputStream() {
            return output;
        }

        @Override
        public InputStream getErrorStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public int waitFor() {
            return 0;
        }

        @Override
        public boolean waitFor(long timeout, TimeUnit unit) {
            return true;
        }

        @Override
        public int exitValue() {
            return 0;
        }

        @Override
        public long pid() {
            return ProcessHandle.current().pid() + 1;
        }

        @Override
        public void destroy() {}
    }
}
