// {{ t('starter-duel-title')|comment('// ') }}
//
// {{ t('starter-duel-task')|comment('// ') }}
//
// {{ t('starter-duel-ideas')|comment('// ') }}
//
// {{ run }} desliza                  {{ t('starter-run-climb') }}
// {{ run }} 2048 against=house3      {{ t('starter-run-against') }}
// {{ run }} desliza level=2          {{ t('starter-run-puzzle') }}
// {{ run }} contest=...              {{ t('starter-run-contest') }}

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;

class Duel {
    static {{ t('starter-turn') }} {{ t('starter-choose') }}(int[][] {{ t('parameter-board') }}, String {{ t('starter-game') }}) {
        // {{ t('starter-duel-returns')|comment('        // ') }}
        // {{ t('starter-java-equals')|comment('        // ') }}
        return new {{ t('starter-turn') }}("left", 0, 3);
    }

    record {{ t('starter-turn') }}(String {{ t('parameter-direction') }}, int {{ t('parameter-row') }}, int {{ t('starter-column') }}) { }
