#pragma once

#include <cstdint>

/// The bytes that a host and a PS/2 device say to each other.
namespace swordsim::ps2code {

enum : std::uint8_t {
    MouseId = 0x00,
    SelfTestPassed = 0xAA,
    ScaleOneToOne = 0xE6,
    ScaleTwoToOne = 0xE7,
    SetResolution = 0xE8,
    AskStatus = 0xE9,
    StreamMode = 0xEA,
    ReadData = 0xEB,
    SetLamps = 0xED,
    Echo = 0xEE,
    RemoteMode = 0xF0,
    SelectCodeSet = 0xF0, ///< To a keyboard.
    AskId = 0xF2,
    SetRate = 0xF3,
    Enable = 0xF4,
    Disable = 0xF5,
    SetDefaults = 0xF6,
    Acknowledge = 0xFA,
    Resend = 0xFE,
    Reset = 0xFF,
};

} // namespace swordsim::ps2code
