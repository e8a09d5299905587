#include "ui/analyzer/AnalyzerPane.h"

namespace swordsim {

AnalyzerPane::AnalyzerPane(QWidget* parent) : QWidget(parent) {}

void AnalyzerPane::setDesign(const DesignPtr& design) {
    sources_.clear();
    if (const PartSpec* vga = design->board().part(PartSpec::Kind::Vga))
        sources_ = {"@" + vga->pin("hs").name, "@" + vga->pin("vs").name};
    if (const PartSpec* buzzer = design->board().part(PartSpec::Kind::Buzzer))
        sources_.push_back("@" + buzzer->pin("drive").name);
    emit commandIssued(command::SetChannels{sources_});
}

void AnalyzerPane::showView(const ViewPtr& view) {
    view_ = view;
}

void AnalyzerPane::addChannel(const QString& source) {
    sources_.push_back(source.toStdString());
    emit commandIssued(command::SetChannels{sources_});
}

} // namespace swordsim
