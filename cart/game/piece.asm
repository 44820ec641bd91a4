;; The piece in play: where it fits, and how it turns, slides, falls and locks.

;; Points R1 at the row masks for the piece's column, R5 at its shape's rows, and the register at its top row in the field.
MACRO LOCATE_PIECE register
                MVI     piece_x, R1
                SLL     R1, 2
                SLL     R1, 2
                ADDI    #RowMasks, R1
                MVI     shape, R5
                ADDI    #Shape.top, R5
                MVI     piece_y, %register%
                ADD@    R5, %register%
                ADDI    #field, %register%
ENDM

;; Inputs:   R0 = state, R3 = piece
;; Outputs:  R3 = its Shape in the present mode. Keeps R0-R2.
ShapeOf         PROC
                SLL     R3, 2
                ADDR    R0, R3
                MVI     rules, R4
                ADDI    #Rules.shapes, R4
                ADD@    R4, R3
                MVI@    R3, R3
                JR      R5
                ENDP

;; Puts the piece in state R0 if it fits so, where it is or R1 columns and R2 rows away.
;; Outputs:  carry: it has been put there, or else R0 is kept
TryInPlace      PROC
                CLRR    R1
                CLRR    R2
                ; Falls through.
                ENDP

TryMove         PROC
                BEGIN
                ADD     piece_x, R1
                ADD     piece_y, R2
                MVI     piece, R3
                CALL    ShapeOf
                MOVR    R3, R4
                ADDI    #Shape.min_x, R4
                CMP@    R4, R1
                BLT     @@no
                CMP@    R4, R1
                BGT     @@no
                PSHR    R3
                PSHR    R1
                MOVR    R2, R5
                ADD@    R4, R5
                ADDI    #field, R5
                SLL     R1, 2
                SLL     R1, 2
                ADDI    #RowMasks, R1
                MVI@    R4, R3
@@row:          ADDR    R1, R3
                MVI@    R3, R3
                AND@    R5, R3
                BNEQ    @@blocked
                ADD@    R4, R3
                BNEQ    @@row

                MVO     R0, piece_state
                MVO     R2, piece_y
                PULR    R1
                MVO     R1, piece_x
                PULR    R3
                MVO     R3, shape
                STORE   UNKNOWN, landing_y
                CALL    NoteDepth
                SETC
                RETURN

@@blocked:      SUBI    #2, SP
@@no:           CLRC
                RETURN
                ENDP

;; A piece that is lower than it has ever been has its lock timer, and all its resets, again.
NoteDepth       PROC
                MVI     piece_y, R1
                ADDI    #Y_BIAS, R1
                CMP     lowest_y, R1
                BLE     Return
                MVO     R1, lowest_y
                CLRR    R1
                MVO     R1, lock_timer
                MVO     R1, lock_resets
                JR      R5
                ENDP

;; Outputs:  R0 = the rows that the piece can fall, and the zero flag to match
RoomBelow       PROC
                BEGIN
                MVI     landing_y, R0
                CMPI    #UNKNOWN, R0
                BNEQ    @@known
                ; The cells with none of the piece below them run down the field a row at a time, and the
                ; shortest run counts. Meanwhile landing_y holds that run.
                LOCATE_PIECE R2
@@row:          CLRR    R3
                ADD@    R5, R3
                BEQ     @@found
                INCR    R2
                MVI@    R5, R0
                DECR    R5
                COMR    R0
                ANDR    R0, R3
                BEQ     @@row
                ADDR    R1, R3
                MVI@    R3, R3
                MOVR    R2, R4
@@fall:         MOVR    R3, R0
                AND@    R4, R0
                BEQ     @@fall
                SUBR    R2, R4
                CMP     landing_y, R4
                BGE     @@row
                MVO     R4, landing_y
                B       @@row
@@found:        MVI     landing_y, R0
                DECR    R0
                ADD     piece_y, R0
                MVO     R0, landing_y
@@known:        SUB     piece_y, R0
                RETURN
                ENDP

;; Lets the piece fall until it rests, or by one row, or by R0 rows at most.
;; Outputs:  R0 = the rows that it fell, and the zero flag to match
FallToRest      PROC
                MVII    #ROWS, R0
                B       Fall
                ENDP

FallOneRow      PROC
                MVII    #1, R0
                ; Falls through.
                ENDP

Fall            PROC
                BEGIN
                PSHR    R0
                CALL    RoomBelow
                PULR    R1
                CMPR    R1, R0
                BLE     @@limited
                MOVR    R1, R0
@@limited:      MOVR    R0, R1
                BEQ     @@done
                ADD     piece_y, R1
                MVO     R1, piece_y
                MVII    #SPIN_NONE, R1
                MVO     R1, spin
                CALL    NoteDepth
                TSTR    R0
@@done:         RETURN
                ENDP

;; Turns the piece by R0 quarters, in place or with the mode's kicks.
Rotate          PROC
                BEGIN
                MVO     R0, busy_tick
                ADD     piece_state, R0
                ANDI    #3, R0
                CALL    TryInPlace
                BNC     @@kick
                STORE   SPIN_TURNED, spin
                B       Steered
@@kick:         CALL_RULE kick
                BC      Steered
                RETURN
                ENDP

;; Moves the piece R1 columns, if it fits there.
Slide           PROC
                BEGIN
                MVI     piece_state, R0
                CLRR    R2
                CALL    TryMove
                BNC     Steered.done
                STORE   SPIN_NONE, spin
                ; Falls through.
                ENDP

;; The end of a move or turn that succeeded. The return address is on the stack.
Steered         PROC
                SOUND   Bip
                MVI     lock_timer, R0
                TSTR    R0
                BEQ     @@done
                RULE    lock_resets, R1
                CMP     lock_resets, R1
                BEQ     @@done
                INCREMENT lock_resets
                STORE   0, lock_timer
@@done:         RETURN
                ENDP

;; A task, the gravity of CLASSIC and BASIC: one row down, and a lock if there is no room. A piece's first
;; tick has none.
StepGravity     PROC
                MVI     phase, R0
                CMPI    #PHASE_FALLING, R0
                BNEQ    Return
                MVI     steered, R0
                TSTR    R0
                BEQ     Return
                BEGIN
                CALL    FallOneRow
                PULR    R5
                BEQ     Lock
                JR      R5
                ENDP

;; Runs task R1 in this tick and every one after, with R2 as its gravity.
StartSmoothGravity PROC
                STORE   TIMER_PERIOD + 1, gravity_timer + Timer.schedule
                MVO     R1, gravity_timer + Timer.task
                MVO     R2, gravity_timer + Timer.data
                MOVR    R1, R0
                B       QueueTask
                ENDP

;; Outputs:  R0 = the accumulator plus gravity R2, or 0 if the piece rests
Accumulate      PROC
                BEGIN
                PSHR    R2
                CALL    RoomBelow
                PULR    R2
                BEQ     @@done
                MOVR    R2, R0
                ADD     accumulator, R0
@@done:         RETURN
                ENDP

;; Counts a tick of rest, and locks the piece at the last.
RunLockTimer    PROC
@@TICKS         EQU     30
                BEGIN
                CALL    RoomBelow
                PULR    R5
                BNEQ    Return
                INCREMENT lock_timer
                CMPI    #@@TICKS, R0
                BLT     Return
                ; Falls through.
                ENDP

;; Writes the piece to the field, and ends the game or queues the scoring.
Lock            PROC
                BEGIN
                STORE   PHASE_LOCKED, phase
                MVO     R0, busy_tick
                MVI     mode, R0
                CMPI    #MODE_CLASSIC, R0
                BEQ     @@write                 ; its gravity runs on between pieces
                STOP_TIMER gravity_timer
@@write:        CALL    WritePiece
                CALL_RULE tops_out
                BC      @@lost
                MVII    #Thump, R4
                CMPI    #4, R2
                BNEQ    @@sound
                MVII    #Gong, R4
@@sound:        CALL    PlayEffect
                QUEUE   ScoreLock
                PULR    R5
                B       SetTempo
@@lost:         PULR    R5
                B       LoseGame
                ENDP
