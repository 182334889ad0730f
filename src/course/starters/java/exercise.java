// {{ heading|comment('// ') }}
//
// {{ task|comment('// ') }}
//
// {{ t('starter-example')|comment('// ') }}
//     {{ example|comment('//     ') }}
//
// {{ t('starter-to-check') }} {{ run }}
// {{ t('starter-sends-code')|comment('// ') }}

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;

class {{ class }} {
    static {{ returns }} {{ function }}({{ parameters }}) {
        // {{ advice|comment('        // ') }}
        return {{ blank }};
    }
