
        /** Stops before a contest that this file can't play, since entering would use up an attempt. */
        void checkMode(String wanted, boolean duels, String otherFile) throws IOException {
            if (wanted.startsWith("contest=") && ask("game " + wanted).matches(".* (duel|puzzle)") != duels) {
                stop(String.format("{{ t('starter-other-file')|string }}", otherFile));
            }
        }

        /** Returns a new game's first board, or null once a contest has no more. */
        String[] start(String wanted) throws Exception {
            String answer = patiently("new " + wanted);
            if (answer.startsWith("error finished ")) {
                OUT.println(words(answer));
                return null;
            }
            if (answer.startsWith("error ")) {
                stop(words(answer));
            }
            return answer.split(" ");
        }

        /** In a contest, which of its games this is. */
        String where() throws IOException {
            return isContest ? ask("where").substring("where".length()).strip() : "";
        }

        String patiently(String line) throws Exception {
            String said = "";
            while (true) {
                String answer = ask(line, "wait", "finished", "illegal", "syntax");
                if (!answer.startsWith("error wait ")) {
                    return answer;
                }
                if (!answer.equals(said)) {
                    OUT.println(words(answer) + " {{ t('starter-waiting')|string }}");
                }
                said = answer;
                Thread.sleep(1000);
            }
        }

        static int[][] board(String[] words) {
            int[][] rows = new int[Integer.parseInt(words[4])][Integer.parseInt(words[5])];
            for (int cell = 0; cell + 6 < words.length; cell++) {
                rows[cell / rows[0].length][cell % rows[0].length] = Integer.parseInt(words[6 + cell]);
            }
            return rows;
        }

        static String picture(String[] words) {
            return "\n" + String.join("\n", Arrays.stream(board(words)).map(Arrays::toString).toList());
        }

        static List<String> cells(int[][] board) {
            List<String> cells = new ArrayList<>();
            for (int cell = 0; cell < board.length * board[0].length; cell++) {
                cells.add(cell / board[0].length + " " + cell % board[0].length);
            }
            return cells;
        }

        /** Plays a game to its end, and returns its score. Only outside contests is a refused move replaced. */
        int play(String[] first) throws Exception {
            String[] words = first;
            String game = words[1].equals("playing") ? ask("game").split(" ")[1] : "";
            int refused = 0;
            while (words[1].equals("playing")) {
                int[][] board = board(words);
                String chosen = call(() -> choice(board, game));
                if (chosen.matches("crash|timeout")) {
                    stop("{{ t('starter-failed-on')|string }}" + picture(words) + "\n\n" + trouble);
                }
                String answer = patiently(verb(game) + chosen.replaceAll("[\\[\\],\"]", " "));
                if (answer.startsWith("error syntax ")) {
                    stop(String.format("{{ t('starter-not-a-move')|string }}", chosen));
                }
                if (!answer.startsWith("board ")) {
                    if (!hasExplained) {
                        String why = isContest ? "{{ t('starter-refused-in-contest')|string }}"
                            : "{{ t('starter-refused')|string }}";
                        OUT.println(String.format(why, chosen) + picture(words));
                    }
                    hasExplained = true;
                    refused += isContest ? 0 : 1;
                }
                Iterator<String> others = others(board(words), game).iterator();
                while (!answer.startsWith("board ")) {
                    answer = patiently(others.hasNext() && !isContest ? verb(game) + others.next() : "end");
                }
                words = answer.split(" ");
            }
            if (refused > 0) {
                OUT.println(String.format("{{ t('starter-refused-count')|string }}", refused));
            }
            return Integer.parseInt(words[2]);
        }
