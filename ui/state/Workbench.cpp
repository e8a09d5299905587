#include "ui/state/Workbench.h"

#include "core/project/Sources.h"
#include "ui/state/Wording.h"

namespace swordsim {

void Workbench::open(DesignPtr design) {
    isReload_ = false;
    scrambleSeed_.reset();
    selection_.clear();
    start(std::move(design), {});
}

void Workbench::reload(DesignPtr design) {
    isReload_ = true;
    start(std::move(design), view_ ? BoardView(view_->board) : BoardView());
}

void Workbench::start(DesignPtr design, const BoardView& board) {
    engine_.reset();
    sound_->clear();
    view_.reset();
    design_ = std::move(design);
    const auto onView = [this] { QMetaObject::invokeMethod(this, &Workbench::fetchView, Qt::QueuedConnection); };
    engine_ = std::make_unique<Engine>(design_, onView, sound_);
    if (scrambleSeed_)
        restart();
    for (const std::string& name : board.raised)
        if (const PartSpec* part = design_->board().partWithControl(name);
            part && part->kind == PartSpec::Kind::Switches)
            act({Action::Kind::Set, name, 1});
    if (board.bouncing)
        act({Action::Kind::Bounce, {}, 1});
    emit designChanged(design_);
    send(command::Run{});
}

void Workbench::send(const Command& command) {
    if (const auto* speed = std::get_if<command::SetSpeed>(&command))
        emit speedChosen(speed->speed);
    engine_->send(command);
}

void Workbench::restart() {
    send(command::Restart{scrambleSeed_});
}

void Workbench::setScrambleSeed(std::optional<int> seed) {
    scrambleSeed_ = seed;
    restart();
}

void Workbench::showSource(const std::string& source) {
    if (const std::optional<Location> where = declarationOf(*design_, source); where && !where->file.empty())
        emit lineRequested(sourcePath(*design_, *where), where->line);
    else
        emit failed(tr("%1 has no place in the design's files.").arg(qt(source)));
}

void Workbench::select(const std::string& source) {
    if (std::exchange(selection_, source) != source)
        emit selectionChanged(qt(source));
}

void Workbench::edit(const std::string& target, const QString& text) {
    attempt([&] {
        const Action action{Action::Kind::Edit, target, design_->parseValue(target, text.trimmed().toStdString())};
        design_->check(action);
        act(action);
    });
}

bool Workbench::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        emit failed(QString::fromUtf8(error.what()));
        return false;
    }
}

void Workbench::fetchView() {
    const ViewPtr view = engine_->view();
    if (!view || view == view_)
        return;
    view_ = view;
    emit viewChanged(view);
}

} // namespace swordsim
