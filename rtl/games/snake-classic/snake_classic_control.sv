`default_nettype none

// The game machine of the classic snake.
module snake_classic_control #(
    parameter int ClockHz = 10_000
) (
    input  wire logic clk_i,      // runs at ClockHz
    input  wire logic rst_i,      // to RESTART
    input  wire logic press_i,    // a direction key has gone down
    input  wire logic dead_i,     // the snake has crashed
    output      logic restart_o,  // put everything back
    output      logic play_o,     // the snake moves
    output      logic hide_o      // the dark half of a blink
);

  typedef enum logic [1:0] {START, PLAY, DIE, RESTART} state_e;

  state_e state_q = START;
  logic [3:0] half_seconds;

  snake_stopwatch #(.ClockHz(ClockHz)) stopwatch (
      .clk_i,
      .run_i         (state_q == DIE),
      .half_seconds_o(half_seconds)
  );

  always_ff @(posedge clk_i) begin
    unique case (state_q)
      START:   if (press_i) state_q <= PLAY;
      PLAY:    if (dead_i) state_q <= DIE;
      DIE:     if (half_seconds == 8) state_q <= RESTART;
      RESTART: state_q <= START;
    endcase
    if (rst_i) state_q <= RESTART;
  end

  assign restart_o = state_q == RESTART;
  assign play_o = state_q == PLAY;
  assign hide_o = state_q == DIE && half_seconds < 6 && !half_seconds[0];

endmodule

`default_nettype wire
