// The states and faults of the Bluetooth snake.
package snake_bluetooth_pkg;

  typedef enum logic [1:0] {IDLE, MENU, READY, PLAY} state_e;

  typedef struct packed {
    logic eaten;    // the "eaten" flag lasts two clocks
    logic counter;  // the food counter is zeroed when it meets the body
    logic ghost;    // row and column hits are gathered apart, then combined
  } faults_t;

endpackage
