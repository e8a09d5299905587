`default_nettype none

// A traffic light at a crossing, in the textbook's three blocks.
module traffic_light (
    input  wire logic clk,
    input  wire logic tick,     // 1 for one clock in each second
    input  wire logic waiting,  // somebody wants to cross
    output      logic red,
    output      logic yellow,
    output      logic green
);

  typedef enum logic [1:0] {GO, SLOW, STOP, READY} state_e;

  state_e state = GO;
  state_e next;

  // 1. The state register
  always_ff @(posedge clk) begin
    if (tick) state <= next;
  end

  // 2. The next state
  always_comb begin
    unique case (state)
      GO:    next = waiting ? SLOW : GO;
      SLOW:  next = STOP;
      STOP:  next = waiting ? STOP : READY;
      READY: next = GO;
    endcase
  end

  // 3. The outputs
  assign red = state == STOP || state == READY;
  assign yellow = state == SLOW || state == READY;
  assign green = state == GO;

endmodule

`default_nettype wire
