// The tunes and sound effects, as one pitch in hertz for each step.
package gravity_music_pkg;

  typedef logic [11:0] pitch_t;

  localparam int TuneStepMs = 125;
  localparam int FlipStepMs = 25;
  localparam int HitStepMs = 100;

  localparam pitch_t FlipUp[4] = '{523, 659, 784, 1047};
  localparam pitch_t FlipDown[4] = '{392, 330, 262, 220};
  localparam pitch_t Hit[10] = '{349, 294, 245, 196, 175, 147, 122, 98, 98, 98};

  localparam pitch_t __ = 0;  // a rest
  localparam pitch_t A3 = 220, B3 = 247, C4 = 262, D4 = 294, E4 = 330, F4 = 349, G4 = 392;
  localparam pitch_t A4 = 440, B4 = 494, C5 = 523, D5 = 587, E5 = 659, F5 = 698, G5 = 784;
  localparam pitch_t A5 = 880;

  // One bar a line. Each climb is answered by a fall.
  localparam pitch_t TitleTune[64] = '{
      A3, E4, A4, B4, E5, E5, __, C5,
      D5, __, B4, __, C5, A4, E4, __,
      F4, A4, C5, E5, A5, A5, __, F5,
      G5, __, E5, __, F5, C5, A4, __,
      C4, G4, C5, D5, G5, G5, __, E5,
      F5, E5, D5, __, B4, G4, D4, __,
      F4, C5, F5, __, G4, D5, G5, __,
      E5, B4, E5, A5, A5, A5, __, __
  };

  localparam pitch_t OverTune[64] = '{
      E5, E5, __, B4, C5, C5, A4, A4,
      F4, F4, F4, A4, E4, E4, __, __,
      D5, D5, __, A4, B4, B4, F4, F4,
      D4, D4, D4, F4, C4, C4, __, __,
      F4, F4, A4, C5, B4, B4, G4, D4,
      E4, E4, C4, C4, D4, D4, B3, B3,
      A3, A3, E4, E4, A3, A3, A3, A3,
      __, __, __, __, __, __, __, __
  };

endpackage
