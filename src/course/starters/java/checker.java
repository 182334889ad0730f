
        /** The last board that was read for the student's function, kept to see whether it changed. */
        static int[][] lent;

        static String word(String json) {
            return json.replace("\"", "");
        }

        static int[] list(String json) {
            return new Scanner(json).findAll("-?\\d+").mapToInt(number -> Integer.parseInt(number.group())).toArray();
        }

        static int[][] board(String json) {
            lent = Arrays.stream(json.split("],")).map(Recreo::list).toArray(int[][]::new);
            return lent;
        }

        /** Sends the top of this file, without its token. A class that was compiled elsewhere has none to send. */
        void sendCode() throws IOException {
            Path file = Path.of(System.getProperty("jdk.launcher.sourcefile", "{{ class }}.java"));
            if (!Files.isReadable(file)) {
                return;
            }
            // This encoding keeps every byte, whichever one the file was saved in.
            String text = Files.readString(file, StandardCharsets.ISO_8859_1);
            int lowerRule = text.lastIndexOf("\n    // ---");
            String top = text.substring(0, Math.max(0, text.lastIndexOf("\n    // ---", lowerRule - 1)));
            String withoutToken = top.replaceAll("String TOKEN *= *\".*\";", "String TOKEN = \"\";") + "}\n";
            byte[] code = withoutToken.getBytes(StandardCharsets.ISO_8859_1);
            for (int at = 0; at < code.length; at += 2400) {
                byte[] piece = Arrays.copyOfRange(code, at, Math.min(code.length, at + 2400));
                ask("source java " + Base64.getEncoder().encodeToString(piece));
            }
        }

        void run() throws Exception {
            sendCode();
            String answer = ask("exercise {{ name|string }}");
            boolean hasChangedBoard = false;
            while (answer.startsWith("case ")) {
                String[] given = answer.split(" ", 4)[3].split(" ");
                String result = call(() -> {{ function }}(
                    {{ arguments }}));
                // Changing a board in order to return it is no mistake.
                if (lent != null && !result.startsWith("[")) {
                    hasChangedBoard |= !json(lent).equals(given[0]);
                }
                answer = ask("result " + result);
            }
            OUT.println("\n" + words(answer));
            if (answer.matches("failed (crash|timeout) .*")) {
                OUT.println("\n" + trouble);
            }
            if (answer.startsWith("failed wrong ") && hasChangedBoard) {
                OUT.println(String.format("\n{{ t('starter-hint-changed')|string }}", "{{ t('parameter-board')|string }}[i].clone()"));
            }
            ask("quit");
            if (!answer.startsWith("passed ")) {
                System.exit(1);
            }
            fetch(beside("{{ next_file|string }}"));
        }

        /** Puts the next starter beside this one, with the same token. */
        void fetch(Path path) throws IOException {
            if (!Files.exists(path)) {
                StringWriter text = new StringWriter().append(connect("starter", "java", "{{ next_name|string }}") + "\n");
                from.transferTo(text);
                Files.writeString(path, text.toString());
            }
            // This encoding keeps every byte, whichever one the file was saved in.
            String before = Files.readString(path, StandardCharsets.ISO_8859_1);
            // The folder may be shared, and the file another student's.
            String line = java.util.regex.Matcher.quoteReplacement("String TOKEN = \"" + TOKEN + "\";");
            String after = before.replaceFirst("String TOKEN *= *\".*\";", line);
            path.toFile().setReadable(false, false);
            path.toFile().setReadable(true, true);
            if (!after.equals(before)) {
                Files.writeString(path, after, StandardCharsets.ISO_8859_1);
            }
            OUT.println(String.format("{{ t('starter-next')|string }}", "{{ next_title|string }}", "{{ next_file|string }}"));
        }
    }
}
