#include "ui/Workbench.h"

namespace swordsim {

void Workbench::open(DesignPtr design) {
    engine_.reset();
    sound_->clear();
    view_.reset();
    design_ = std::move(design);
    const auto onView = [this] { QMetaObject::invokeMethod(this, &Workbench::fetchView, Qt::QueuedConnection); };
    engine_ = std::make_unique<Engine>(design_, onView, sound_);
    emit designChanged(design_);
    send(command::Run{});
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
