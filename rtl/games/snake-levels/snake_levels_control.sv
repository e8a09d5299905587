`default_nettype none

// The game machine, in the textbook's one block: state and outputs are registers of one process.
module snake_levels_control
  import snake_pkg::*;
  import snake_levels_pkg::*;
#(
    parameter int ClockHz = 10_000
) (
    input  wire logic       clk_i,        // runs at ClockHz
    input  wire logic       rst_i,        // back to the welcome screen
    input  wire logic [2:0] switches_i,   // hard, medium, easy
    input  wire logic       arrow_i,      // a direction key has gone down
    input  wire logic       any_press_i,  // any key has
    input  wire logic       over_i,       // a crash, or 100 points
    output      state_e     state_o,      // the state
    output      level_e     level_o,      // follows the switches until PLAY begins
    output      logic       waited_o,     // the 6 s of RESTART or the 4 s of DIE are over
    output      logic       hide_o        // the dark half of a blink
);

  state_e state_q = RESTART;
  level_e level_q = EASY;
  logic waited_q = 1'b0;
  logic hide_q = 1'b0;
  logic [3:0] half_seconds;

  snake_stopwatch #(.ClockHz(ClockHz)) stopwatch (
      .clk_i,
      .run_i         ((state_q == RESTART || state_q == DIE) && !waited_q && !rst_i),
      .half_seconds_o(half_seconds)
  );

  always_ff @(posedge clk_i) begin
    hide_q <= 1'b0;
    if (rst_i) begin
      state_q  <= RESTART;
      waited_q <= 1'b0;
    end else begin
      unique case (state_q)
        RESTART: begin
          if (half_seconds == 12) waited_q <= 1'b1;
          if (waited_q && switches_i != '0) state_q <= START;
        end
        START: begin
          waited_q <= 1'b0;
          level_q  <= switches_i[2] ? HARD : switches_i[1] ? MEDIUM : EASY;
          if (arrow_i) state_q <= PLAY;
        end
        PLAY: if (over_i) state_q <= DIE;
        DIE: begin
          hide_q <= !waited_q && half_seconds < 6 && !half_seconds[0];
          if (half_seconds == 8) waited_q <= 1'b1;
          if (waited_q && any_press_i) begin
            state_q  <= RESTART;
            waited_q <= 1'b0;
          end
        end
      endcase
    end
  end

  assign state_o  = state_q;
  assign level_o  = level_q;
  assign waited_o = waited_q;
  assign hide_o   = hide_q;

endmodule

`default_nettype wire
