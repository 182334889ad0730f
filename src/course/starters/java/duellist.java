
        static String verb(String game) {
            return "turn ";
        }

        static Object choice(int[][] board, String game) {
            {{ t('starter-turn') }} turn = {{ t('starter-choose') }}(board, game);
            return turn == null ? null : Arrays.asList(turn.{{ t('parameter-direction') }}(), turn.{{ t('parameter-row') }}(), turn.{{ t('starter-column') }}());
        }

        static List<String> others(int[][] board, String game) {
            List<String> turns = new ArrayList<>();
            for (String direction : List.of("left", "down", "right", "up")) {
                cells(board).forEach(cell -> turns.add(direction + " " + cell));
            }
            return turns;
        }

        /** Returns the points earned, or -1 if there was no duel to play. */
        int duel(String wanted) throws Exception {
            String[] first = start(wanted);
            if (first == null) {
                return -1;
            }
            boolean isPuzzle = first[1].equals("playing") && ask("game").endsWith(" puzzle");
            if (isContest) {
                OUT.println(where());
            }
            int points = play(first);
            if (isPuzzle) {
                OUT.println(points > 0 ? "{{ t('puzzle-solved')|string }}" : "{{ t('puzzle-failed')|string }}");
                return points;
            }
            OUT.println(List.of("{{ t('starter-lost')|string }}", "{{ t('starter-drew')|string }}", "{{ t('starter-won')|string }}").get(points));
            return points;
        }

        void climb(String wanted) throws Exception {
            for (String house : List.of("house1", "house2", "house3", "house4", "house5")) {
                OUT.println("\n" + String.format("{{ t('starter-against')|string }}", house));
                if (duel(wanted + " mode=duel against=" + house) < 2) {
                    return;
                }
            }
            OUT.println("{{ t('starter-climbed')|string }}");
        }

        void run() throws Exception {
            String wanted = options.isEmpty() ? "desliza" : String.join(" ", options);
            checkMode(wanted, true, "Bot.java");
            if (wanted.contains("contest=")) {
                int points = 0;
                while (points >= 0) {
                    points = duel(wanted);
                }
            } else if (wanted.contains("level=") || wanted.contains("mode=puzzle")) {
                duel(wanted + " mode=puzzle");
            } else if (wanted.contains("against=")) {
                duel(wanted + " mode=duel");
            } else {
                climb(wanted);
            }
            ask("quit");
        }
    }
}
