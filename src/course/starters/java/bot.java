// {{ t('starter-bot-title')|comment('// ') }}
//
// {{ t('starter-bot-task')|comment('// ') }}
//
// {{ t('starter-bot-ideas')|comment('// ') }}
//
// {{ run }} 2048            {{ t('starter-run-once') }}
// {{ run }} desliza 20      {{ t('starter-run-many') }}
// {{ run }} contest=...     {{ t('starter-run-contest') }}

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;

class Bot {
    static String {{ t('starter-choose') }}(int[][] {{ t('parameter-board') }}, String {{ t('starter-game') }}) {
        // {{ t('starter-bot-returns')|comment('        // ') }}
        // {{ t('starter-java-equals')|comment('        // ') }}
        return List.of("left", "down", "right", "up").get(new Random().nextInt(4));
    }

    static int[] {{ t('starter-flip') }}(int[][] {{ t('parameter-board') }}) {
        // {{ t('starter-flip-returns')|comment('        // ') }}
        return new int[] {new Random().nextInt({{ t('parameter-board') }}.length), new Random().nextInt({{ t('parameter-board') }}[0].length)};
    }
