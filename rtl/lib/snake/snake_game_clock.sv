`default_nettype none

// Makes the slow clock that all game logic runs on, and brings the reset button onto it.
module snake_game_clock #(
    parameter int ClockHz = 25_000_000,
    parameter int GameHz  = 10_000
) (
    input  wire logic clk_i,       // runs at ClockHz
    input  wire logic rst_ni,      // from the pin
    output      logic game_clk_o,  // runs at GameHz
    output      logic rst_o        // on the game clock
);

  logic tick;

  ticker #(.ClockHz(ClockHz), .RateHz(GameHz)) pace (.clk_i, .restart_i(1'b0), .tick_o(tick));

  slow_clock gate (.clk_i, .enable_i(tick), .clk_o(game_clk_o));

  synchronizer rst_sync (.clk_i(game_clk_o), .async_i(!rst_ni), .sync_o(rst_o));

endmodule

`default_nettype wire
