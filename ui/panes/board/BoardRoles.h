#pragma once

#include "core/design/Design.h"

#include <QString>

namespace swordsim {

/// What a design does with each control and part of its board. The design must outlive it.
class BoardRoles {
public:
    explicit BoardRoles(const Design& design) : manifest_(design.manifest()), board_(design.board()) {}

    /// The role that design.toml gives it. Without one, the names of the ports on it, if it is used.
    QString role(const std::string& name) const;
    /// Only what design.toml says.
    QString writtenRole(const std::string& name) const;
    /// Where design.toml gives roles, only what has one is used. Else it is whatever has a port on it.
    bool uses(const std::string& name) const;
    const Manifest::Fault* fault(const std::string& name) const;

private:
    const PartSpec* partOf(const std::string& name) const;
    QString portOfControl(const PartSpec& part, const std::string& name) const;

    const Manifest& manifest_;
    const BoardSpec& board_;
};

} // namespace swordsim
