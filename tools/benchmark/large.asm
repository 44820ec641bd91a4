; A cartridge of 48 pages, ten times the usual size, made by macros and REPEATs. It is for timing the assembler and
; the disassembler, and is not meant to run.

                ROMW    16

; Steps a sequence of numbers that look random, 0 to 65536.
MACRO next_number
                ; The first line of a macro continues the calling line.
seed            QSET    (seed * 75 + 74) MOD 65537
ENDM

MACRO bits(mask)
                (seed AND %mask%)
ENDM

; Stores a constant, in fewer words if it is 0.
MACRO put value, address
                IF      (%value%) = 0
                CLRR    R0
                ELSE
                MVII    #%value%, R0
                ENDI
                MVO     R0, %address%
ENDM

MACRO wait rounds
                MVII    #%rounds%, R1
                DECR    R1
                BNEQ    $ - 1
ENDM

seed            QSET    1
page            QSET    0
                REPEAT  48
                ORG     ($D000 + page / 16 * $1000):(page MOD 16)
                DECLE   $ + 1                   ; Shows the disassembler where the code starts.
                REPEAT  300
                next_number
                put     bits(3), $200 + bits($7F)
                wait    bits($FF)
                ENDR
                JR      R5
                REPEAT  300
                next_number
                DECLE   bits($FFFF), seed SHR 4, seed MOD 1000, page
                ENDR
page            QSET    page + 1
                ENDR
