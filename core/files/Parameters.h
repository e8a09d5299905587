#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace swordsim {

/// A value for a parameter of the top module. It is always one literal of Verilog, so it can stand in generated code.
class ParameterValue {
public:
    ParameterValue(std::int64_t number = 0);

    /// Takes a number, as in 5, -3, 1.5 or 8'hFF, or a text in double quotes. Throws Error for anything else.
    static ParameterValue parse(const std::string& text);

    const std::string& verilog() const { return verilog_; }

    // NOLINTNEXTLINE(modernize-use-nullptr): It takes the 0 that the comparison is made with for a pointer.
    auto operator<=>(const ParameterValue&) const = default;
    void fields(auto& record) { record(verilog_); }

private:
    std::string verilog_;
};

using Parameters = std::map<std::string, ParameterValue>;

/// Throws Error if the name is no plain identifier, or if the value is none that ParameterValue takes.
void setParameter(Parameters& parameters, const std::string& name, const std::string& value);

} // namespace swordsim
