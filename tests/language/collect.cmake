# Collects every text that the window can show. With WRITES it brings the translations' file up to date. Without, it
# fails if that file lacks a text, has one that is untranslated, or has one that is no longer used.
set(kept ${SOURCE}/resources/translations/batchdesk_ko.ts)
file(MAKE_DIRECTORY ${SCRATCH})
file(COPY_FILE ${kept} ${SCRATCH}/collected.ts)
execute_process(COMMAND ${WORDS} OUTPUT_FILE ${SCRATCH}/engine_words.cpp COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${LUPDATE} -silent -no-obsolete -locations none -disable-heuristic similartext -extensions cpp,h
    -I ${SOURCE} ${SOURCE}/app ${SOURCE}/engine ${SOURCE}/ui ${SCRATCH}/engine_words.cpp -ts ${SCRATCH}/collected.ts
    ERROR_VARIABLE complaints COMMAND_ERROR_IS_FATAL ANY)
# It takes the return type of some functions for their class, which does no harm where the call names its own.
string(REGEX REPLACE "[^\n]*unknown namespace/class ::std\n" "" complaints "${complaints}")
# Such as a class without Q_OBJECT, whose texts would be looked for under another's name.
if(complaints)
    message(FATAL_ERROR "${complaints}")
endif()
if(WRITES)
    file(COPY_FILE ${SCRATCH}/collected.ts ${kept})
    return()
endif()

file(READ ${SCRATCH}/collected.ts collected)
string(REGEX MATCHALL "[^>]*</source>[^<]*<translation type=\"unfinished\"" untranslated "${collected}")
string(REGEX REPLACE "</source>[^<]*<translation type=\"unfinished\";?" "\n" untranslated "${untranslated}")
if(untranslated)
    message(FATAL_ERROR "These have no Korean. Run ./dev translations, and translate them in Qt Linguist.\n${untranslated}")
endif()
file(READ ${kept} written)
string(REGEX MATCHALL "<source>" wanted "${collected}")
string(REGEX MATCHALL "<source>" present "${written}")
if(NOT wanted STREQUAL present)
    message(FATAL_ERROR "Some translations are no longer used. Run ./dev translations.")
endif()
