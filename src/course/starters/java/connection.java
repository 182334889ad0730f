
    // {{ t('starter-token')|comment('    // ') }}
    static final String TOKEN = "";

    // ---------------------------------------------------------------------------------------------
    // {{ t('starter-the-rest')|comment('    // ') }}
    // ---------------------------------------------------------------------------------------------

    public static void main(String[] args) throws Exception {
        new Recreo(args).run();
    }

    static class Recreo {
        static final List<String> HOSTS = List.of("{{ hosts|string }}".split(" "));
        static final String PORT = "{{ port|string }}";
        static final String LANG = "{{ lang|string }}";
        static final String HOST_KEY = "{{ host_key|string }}";
        /** A debugger may take its time. */
        static final long SECONDS = java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments()
            .toString().contains("jdwp") ? Long.MAX_VALUE : 3;
        static final PrintStream OUT = System.out;
        static final Map<Class<?>, String> HINTS = Map.of(
            NoSuchElementException.class, "{{ t('starter-hint-input')|string }}",
            IndexOutOfBoundsException.class, "{{ t('starter-hint-index')|string }}",
            NullPointerException.class, "{{ t('starter-hint-null')|string }}",
            StackOverflowError.class, "{{ t('starter-hint-recursion')|string }}");

        final List<String> options = new ArrayList<>();
        final List<String> command = new ArrayList<>();
        BufferedReader from;
        PrintWriter to;
        String trouble = "";
        boolean hasExplained;
        boolean isContest;

        Recreo(String[] args) throws IOException {
            for (String word : args) {
                boolean isCommand = !command.isEmpty() || word.matches("(.*[/\\\\])?(ssh|recreo)(\\.exe)?");
                (isCommand ? command : options).add(word);
            }
            String typed = String.join(" ", options).replaceAll(" *= *", "=");
            options.clear();
            new Scanner(typed).forEachRemaining(options::add);
            isContest = typed.contains("contest=");
            // The student's function must not wait for the keyboard.
            System.setIn(InputStream.nullInputStream());
            connect("bot");
            String token = TOKEN.isBlank() ? System.getenv("RECREO_TOKEN") : TOKEN.strip();
            if (token != null && !token.isBlank()) {
                ask("token " + token);
            }
            OUT.println(words(ask("who")));
        }

        static void stop(String why) {
            System.err.println(why);
            System.exit(1);
        }

        static String words(String answer) {
            return answer.split(" ", 3)[2].replace("\t", System.lineSeparator());
        }

        /** Runs a command on the server, which must have its own key, and returns its first line. */
        String connect(String... words) throws IOException {
            Path known = Files.writeString(Files.createTempFile("recreo", ""), "recreo " + HOST_KEY + "\n");
            String first = null;
            String why = "{{ t('starter-no-server')|string }}";
            try {
                // The server's address may have changed since the download, so its name is tried next.
                for (int at = 0; first == null && at < (command.isEmpty() ? HOSTS.size() : 1); at++) {
                    List<String> line = new ArrayList<>(command.isEmpty() ? ssh(at, known) : command);
                    line.addAll(List.of(words));
                    line.addAll(List.of("--lang", LANG));
                    ProcessBuilder builder = new ProcessBuilder(line).redirectError(ProcessBuilder.Redirect.INHERIT);
                    Process server = builder.directory(command.isEmpty() ? known.getParent().toFile() : null).start();
                    from = server.inputReader(StandardCharsets.UTF_8);
                    to = new PrintWriter(server.outputWriter(StandardCharsets.UTF_8), true);
                    first = from.readLine();
                }
            } catch (IOException missing) {
                why = command.isEmpty() ? "{{ t('starter-no-ssh')|string }}"
                    : String.format("{{ t('starter-no-program')|string }}", command.get(0));
            }
            Files.delete(known);
            if (first == null) {
                stop(why);
            }
            return first;
        }

        static List<String> ssh(int at, Path known) {
            String logLevel = at + 1 < HOSTS.size() ? "QUIET" : "INFO";
            // A 32-bit Java on Windows sees the real System32 only as Sysnative.
            File own = new File(System.getenv("SYSTEMROOT"), "Sysnative/OpenSSH/ssh.exe");
            String program = own.isAbsolute() && own.exists() ? own.getPath() : "ssh";
            return List.of(program, "-T", "-p", PORT, "-oConnectTimeout=6", "-oHostKeyAlias=recreo", "-oCheckHostIP=no",
                "-oStrictHostKeyChecking=yes", "-oUserKnownHostsFile=" + known.getFileName(), "-oLogLevel=" + logLevel,
                HOSTS.get(at));
        }

        /** Sends a line and returns the answer. An error that isn't expected ends the program. */
        String ask(String line, String... expected) throws IOException {
            to.println(line);
            String answer = from.readLine();
            if (answer == null) {
                stop("{{ t('starter-cut-off')|string }}");
            }
            if (answer.startsWith("error ") && !List.of(expected).contains(answer.split(" ")[1])) {
                stop(words(answer));
            }
            return answer;
        }

        static String json(Object value) {
            String text = Arrays.deepToString(new Object[] {value instanceof String ? "\"" + value + "\"" : value});
            return text.substring(1, Math.min(text.length() - 1, 300)).replace(", ", ",").replaceAll("\\R", " ");
        }

        /** Returns the student's result as JSON, or else `crash` or `timeout`, which `trouble` then explains. */
        String call(Callable<Object> function) throws InterruptedException {
            FutureTask<Object> task = new FutureTask<>(function);
            Thread thread = new Thread(task);
            thread.setDaemon(true);
            thread.start();
            try {
                return json(task.get(SECONDS, TimeUnit.SECONDS));
            } catch (TimeoutException late) {
                trouble = place(thread.getStackTrace()) + "{{ t('starter-hint-loop')|string }}";
                // The loop can't be stopped, and may be printing.
                System.setOut(new PrintStream(OutputStream.nullOutputStream()));
                return "timeout";
            } catch (ExecutionException crash) {
                Throwable cause = crash.getCause();
                trouble = place(cause.getStackTrace()) + cause.toString().replace("java.lang.", "");
                HINTS.forEach((kind, hint) -> trouble += kind.isInstance(cause) ? "\n" + hint : "");
                return "crash";
            }
        }

        static String place(StackTraceElement[] frames) {
            for (StackTraceElement frame : frames) {
                if (frame.getModuleName() == null) {
                    return String.format("{{ t('starter-at-line')|string }}", frame.getLineNumber()) + "\n" + code(frame);
                }
            }
            return "";
        }

        /** That line of the source, or nothing if its file can't be read. */
        static String code(StackTraceElement frame) {
            try {
                String text = new String(Files.readAllBytes(beside(frame.getFileName())), StandardCharsets.UTF_8);
                return "    " + text.lines().toList().get(frame.getLineNumber() - 1).strip() + "\n";
            } catch (IOException | RuntimeException unread) {
                return "";
            }
        }

        static Path beside(String file) {
            return Path.of(System.getProperty("jdk.launcher.sourcefile", "")).resolveSibling(file);
        }
