#pragma once

#include "core/engine/Transport.h"

namespace swordsim {

/// Gives the transport a command, lets it work until it has nothing left to do, and gives its view.
inline ViewPtr after(Transport& transport, const Command& command) {
    transport.obey(command);
    while (transport.nextWork())
        transport.advance();
    return transport.takeView();
}

inline std::int64_t valueIn(const ViewPtr& view, const std::string& expression) {
    return view->design->expression(expression).evaluate(view->state->state());
}

inline Action setSwitch(int index, int level = 1) {
    return {Action::Kind::Set, "SW" + std::to_string(index), level};
}

} // namespace swordsim
