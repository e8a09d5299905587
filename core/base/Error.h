#pragma once

#include <stdexcept>
#include <string>

namespace swordsim {

/// A place in a file that the user wrote. Line 0 stands for the whole file.
struct Location {
    std::string file;
    int line = 0;

    /// The models that replace a vendor's blocks are in no file of the user's. Their `file` starts with this.
    static constexpr const char* modelPrefix = "our model of ";

    bool isInVendorModel() const { return file.starts_with(modelPrefix); }
    std::string text() const { return line > 0 ? file + ":" + std::to_string(line) : file; }
    bool operator==(const Location&) const = default;
};

/// A failure whose message is meant for the user.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message) : Error({}, message) {}
    Error(const Location& where, const std::string& message)
        : std::runtime_error(where.file.empty() ? message : where.text() + ": " + message), where_(where),
          message_(message) {}

    const Location& where() const { return where_; }
    /// The text of what(), without the file and the line in front.
    const std::string& message() const { return message_; }

private:
    Location where_;
    std::string message_;
};

/// Runs `work`, and puts `where` in front of any Error that it throws.
template <typename Work>
auto withLocation(const Location& where, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw Error(where, error.what());
    }
}

} // namespace swordsim
