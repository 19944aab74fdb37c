# ICU's common library for Windows, with only the data that the engine reads: converters and currency codes.
cmake_minimum_required(VERSION 3.25)
project(ICU LANGUAGES CXX ASM)

file(GLOB package ${ICU_SOURCE}/data/in/icudt*l.dat)
get_filename_component(name ${package} NAME)
string(REGEX MATCH "icudt[0-9]+" entry_point ${name})
execute_process(COMMAND icupkg --list ${package} OUTPUT_VARIABLE items COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^\n]+" unwanted "${items}")
list(FILTER unwanted EXCLUDE REGEX "\\.cnv$|^cnvalias\\.icu$|^currencyNumericCodes\\.res$|^pool\\.res$")
list(JOIN unwanted "\n" unwanted)
file(WRITE ${PROJECT_BINARY_DIR}/unwanted.txt "${unwanted}\n")
execute_process(COMMAND icupkg --remove unwanted.txt ${package} ${name} COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${PROJECT_BINARY_DIR}/data.s
    ".section .rdata\n.balign 16\n.globl ${entry_point}_dat\n${entry_point}_dat:\n.incbin \"${name}\"\n")

file(GLOB sources ${ICU_SOURCE}/common/*.cpp)
add_library(icuuc SHARED ${sources} ${PROJECT_BINARY_DIR}/data.s)
target_include_directories(icuuc PRIVATE ${ICU_SOURCE}/common)
# The combined implementation is the one that holds its data itself.
target_compile_definitions(icuuc PRIVATE U_COMBINED_IMPLEMENTATION U_COMMON_IMPLEMENTATION _WIN32_WINNT=0x0A00)
install(TARGETS icuuc)
install(DIRECTORY ${ICU_SOURCE}/common/unicode TYPE INCLUDE)
