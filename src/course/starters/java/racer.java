
        static String verb(String game) {
            return game.equals("memory") ? "flip " : "move ";
        }

        static Object choice(int[][] board, String game) {
            return game.equals("memory") ? {{ t('starter-flip') }}(board) : {{ t('starter-choose') }}(board, game);
        }

        static List<String> others(int[][] board, String game) {
            List<String> others = game.equals("memory") ? cells(board) : Arrays.asList("left", "down", "right", "up");
            Collections.shuffle(others);
            return others;
        }

        void run() throws Exception {
            checkMode(String.join(" ", options), false, "Duel.java");
            int last = options.size() - 1;
            boolean hasCount = !isContest && last > 0 && options.get(last).matches("\\d{1,9}");
            int games = hasCount ? Integer.parseInt(options.remove(last)) : 1;
            IntSummaryStatistics scores = new IntSummaryStatistics();
            while (isContest || scores.getCount() < games) {
                String[] first = start(options.isEmpty() ? "desliza" : String.join(" ", options));
                if (first == null) {
                    break;
                }
                String where = where();
                int score = play(first);
                scores.accept(score);
                OUT.println((where.isEmpty() ? "" : where + ". ") + String.format("{{ t('starter-score')|string }}", score));
            }
            if (scores.getCount() > 1 && !isContest) {
                OUT.println(String.format("{{ t('starter-mean')|string }}", Math.round(scores.getAverage())));
            }
            ask("quit");
        }
    }
}
