<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>CauseText</name>
    <message>
        <source>It changed from %1 at %2.</source>
        <translation>它在 %2 由 %1 变为此值。</translation>
    </message>
    <message>
        <source>It changed at %1.</source>
        <translation>它在 %1 发生了变化。</translation>
    </message>
    <message>
        <source>It has not changed since %1.</source>
        <translation>它自 %1 起没有变化。</translation>
    </message>
    <message>
        <source>It has not changed since power-on.</source>
        <translation>它自上电起没有变化。</translation>
    </message>
    <message>
        <source>Looking for a later pulse: none since %1…</source>
        <translation>正在查找更晚的脉冲：%1 之后还没有找到…</translation>
    </message>
    <message>
        <source>Looking further back…</source>
        <translation>正在继续向前查找…</translation>
    </message>
    <message>
        <source>Assigned at %1:</source>
        <translation>在 %1 被赋值：</translation>
    </message>
    <message>
        <source>It is %1, assigned at %2:</source>
        <translation>它是 %1，在 %2 被赋值：</translation>
    </message>
    <message>
        <source>No assignment has changed %1. See %2.</source>
        <translation>没有赋值语句改变过 %1。请看 %2。</translation>
    </message>
    <message>
        <source>It comes from the board&apos;s %1.</source>
        <translation>它来自开发板的 %1。</translation>
    </message>
    <message>
        <source>It was edited, and not assigned by the design.</source>
        <translation>它是被手动修改的，不是由设计赋值的。</translation>
    </message>
    <message>
        <source>It is worked out from these signals:</source>
        <translation>它由以下信号算出：</translation>
    </message>
    <message>
        <source>No line of the design drives it. It is unconnected, or comes from a clock manager.</source>
        <translation>设计中没有哪一行驱动它。它未连接，或者来自时钟管理器。</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>有变化</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>无影响</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>cannot start a program: %1</source>
        <translation>无法启动程序：%1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a time: write a number and s, ms, us or ns, such as 1.5s</source>
        <translation>“%1”不是时间：请写一个数，再加 s、ms、us 或 ns，例如 1.5s</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is longer than the limit of 30 days</source>
        <translation>“%1”超过了 30 天的上限</translation>
    </message>
    <message>
        <source>it wrote more than the limit of %1 files or %2 MB</source>
        <translation>它写出的文件超过了 %1 个或 %2 MB 的上限</translation>
    </message>
    <message>
        <source>it printed more than the limit of %1 MB</source>
        <translation>它打印的内容超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>it needs more than the limit of %1 MB of memory</source>
        <translation>它需要的内存超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>the simulator failed</source>
        <translation>仿真器出错</translation>
    </message>
    <message>
        <source>the simulator failed: %1</source>
        <translation>仿真器出错：%1</translation>
    </message>
    <message>
        <source>the test bench was ended at %1, because %2</source>
        <translation>测试平台在 %1 被终止，因为%2</translation>
    </message>
    <message>
        <source>has no test bench. A test bench is a module without ports that no other module uses</source>
        <translation>没有测试平台。测试平台是没有端口、也不被其他模块使用的模块</translation>
    </message>
    <message>
        <source>has no test bench &apos;%1&apos;</source>
        <translation>没有测试平台“%1”</translation>
    </message>
    <message>
        <source>a test bench&apos;s name may have only letters, digits and underscores</source>
        <translation>测试平台的名称只能包含字母、数字和下划线</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>它崩溃了</translation>
    </message>
    <message>
        <source>Icarus Verilog cannot read this (%1), so Verilator runs the bench. It has no X and no Z, and shows 0 in their place</source>
        <translation>Icarus Verilog 无法读取此处（%1），因此改由 Verilator 运行测试平台。Verilator 没有 X 和 Z，会把它们显示为 0</translation>
    </message>
    <message>
        <source>the run was cancelled</source>
        <translation>运行已取消</translation>
    </message>
    <message>
        <source>`timescale needs a unit and a precision, as in: `timescale 1ns / 1ps</source>
        <translation>`timescale 需要时间单位和精度，例如：`timescale 1ns / 1ps</translation>
    </message>
    <message>
        <source>cannot start iverilog; test benches need Icarus Verilog. On Debian or Ubuntu: sudo apt install iverilog</source>
        <translation>无法启动 iverilog；测试平台需要 Icarus Verilog。在 Debian 或 Ubuntu 上请运行：sudo apt install iverilog</translation>
    </message>
    <message>
        <source>Icarus Verilog could not compile the bench within its limit of one minute</source>
        <translation>Icarus Verilog 未能在一分钟的上限内编译完测试平台</translation>
    </message>
    <message>
        <source>there is no module &apos;%1&apos;</source>
        <translation>没有模块“%1”</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; is kept for swordsim&apos;s own use</source>
        <translation>名称“%1”保留给 swordsim 自己使用</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a $ in it, which only a system task of a test bench may have</source>
        <translation>“%1”中含有 $，只有测试平台的系统任务才能含有它</translation>
    </message>
    <message>
        <source>a test bench may not use %1</source>
        <translation>测试平台不能使用 %1</translation>
    </message>
    <message>
        <source>%1 needs the name of a file</source>
        <translation>%1 需要一个文件名</translation>
    </message>
    <message>
        <source>a &apos;;&apos; is missing after %1</source>
        <translation>%1 后面缺少“;”</translation>
    </message>
    <message>
        <source>The digits are scanned too fast: each is on for %1 ns. On a real display each digit would also show the segments of its neighbours. Divide the scan clock, so that each digit stays on for about 1 ms.</source>
        <translation>数码管扫描太快：每位只亮 %1 ns。在真实的数码管上，每一位还会显示出相邻位的笔段。请对扫描时钟分频，使每位点亮约 1 ms。</translation>
    </message>
    <message>
        <source>The design sends at %1 baud, but the serial terminal is set to %2, so it reads wrong bytes.</source>
        <translation>设计以波特率 %1 发送，但串口终端设为 %2，因此读到的字节是错的。</translation>
    </message>
    <message>
        <source>Bytes from the design have no stop bit at %1 baud, so the serial terminal drops them. It expects 8 data bits and no parity bit.</source>
        <translation>按波特率 %1 接收时，设计发来的字节没有停止位，因此被串口终端丢弃。终端要求 8 个数据位、无校验位。</translation>
    </message>
    <message>
        <source>The lines come at %1 % of the rate of %2. Check that the pixel clock is about %3 MHz, and that a line has %4 pixels.</source>
        <translation>行频是 %2 标准行频的 %1 %。请检查像素时钟是否约为 %3 MHz，每行是否有 %4 个像素。</translation>
    </message>
    <message>
        <source>A frame has %1 lines, but %2 has %3. Check where the line counter goes back to 0.</source>
        <translation>一帧有 %1 行，但 %2 应有 %3 行。请检查行计数器在何处回到 0。</translation>
    </message>
    <message>
        <source>The HS pulse lasts %1 pixels, but it should last %2. A real monitor may shift the picture, or show none. Check the counts at which HS starts and ends.</source>
        <translation>HS 脉冲持续 %1 个像素，但应为 %2 个。真实的显示器可能使画面偏移，或者不显示画面。请检查 HS 开始和结束时的计数值。</translation>
    </message>
    <message>
        <source>The VS pulse is shorter than a line, so a real monitor may show no picture. Make VS from the line counter alone.</source>
        <translation>VS 脉冲比一行还短，真实的显示器可能不显示画面。请只用行计数器产生 VS。</translation>
    </message>
    <message>
        <source>The VS pulse lasts %1 lines, but it should last %2. A real monitor may shift the picture, or show none. Check the counts at which VS starts and ends.</source>
        <translation>VS 脉冲持续 %1 行，但应为 %2 行。真实的显示器可能使画面偏移，或者不显示画面。请检查 VS 开始和结束时的计数值。</translation>
    </message>
    <message>
        <source>The picture is shifted to the left by %1 pixels, so its edge is cut off.</source>
        <translation>画面向左偏移了 %1 个像素，边缘因此被截掉。</translation>
    </message>
    <message>
        <source>The picture is shifted to the right by %1 pixels, so its edge is cut off.</source>
        <translation>画面向右偏移了 %1 个像素，边缘因此被截掉。</translation>
    </message>
    <message>
        <source>The front and back porch may be swapped: HS should start %1 pixels after the picture, and end %2 before the next.</source>
        <translation>前肩和后肩可能写反了：HS 应在图像结束后 %1 个像素开始，并在下一行图像之前 %2 个像素结束。</translation>
    </message>
    <message>
        <source>The picture is shifted up by %1 lines, so its edge is cut off.</source>
        <translation>画面向上偏移了 %1 行，边缘因此被截掉。</translation>
    </message>
    <message>
        <source>The picture is shifted down by %1 lines, so its edge is cut off.</source>
        <translation>画面向下偏移了 %1 行，边缘因此被截掉。</translation>
    </message>
    <message>
        <source>The front and back porch may be swapped: VS should start %1 lines after the picture, and end %2 before the next.</source>
        <translation>前肩和后肩可能写反了：VS 应在图像结束后 %1 行开始，并在下一帧图像之前 %2 行结束。</translation>
    </message>
    <message>
        <source>The colour is not black during blanking. A real monitor takes its black level from there, so it shows a dark picture or wrong colours. Set the colour to 0 outside the %1 visible pixels.</source>
        <translation>消隐期间颜色不是黑色。真实的显示器以此时的电平作为黑电平，因此画面会变暗或颜色出错。请在 %1 个可见像素之外把颜色置 0。</translation>
    </message>
    <message>
        <source>The colour is not black during vertical blanking. A real monitor may put the picture in the wrong place. Set the colour to 0 outside the %1 visible pixels.</source>
        <translation>场消隐期间颜色不是黑色。真实的显示器可能把画面放错位置。请在 %1 个可见像素之外把颜色置 0。</translation>
    </message>
    <message>
        <source>the file ends before $enddefinitions, so it has no waveforms</source>
        <translation>文件在 $enddefinitions 之前就结束了，因此其中没有波形</translation>
    </message>
    <message>
        <source>this is not a VCD file: a keyword such as $var must stand here</source>
        <translation>这不是 VCD 文件：此处应为 $var 之类的关键字</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 signals and scopes</source>
        <translation>信号和作用域的数量超过了 %1 的上限</translation>
    </message>
    <message>
        <source>%1 is not a time scale, such as 1ns</source>
        <translation>%1 不是时间单位，例如 1ns</translation>
    </message>
    <message>
        <source>scopes are nested deeper than the limit of %1</source>
        <translation>作用域的嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>$var needs a type, a width, a code and a name</source>
        <translation>$var 需要类型、位宽、标识码和名称</translation>
    </message>
    <message>
        <source>%1 is not a width from 1 to %2</source>
        <translation>%1 不是 1 到 %2 之间的位宽</translation>
    </message>
    <message>
        <source>%1 is not a time</source>
        <translation>%1 不是时间</translation>
    </message>
    <message>
        <source>this time is past the limit of 100 hours</source>
        <translation>此时间超过了 100 小时的上限</translation>
    </message>
    <message>
        <source>this time is earlier than the one before it</source>
        <translation>此时间早于它前面的时间</translation>
    </message>
    <message>
        <source>%1 is neither a time nor a value</source>
        <translation>%1 既不是时间，也不是值</translation>
    </message>
    <message>
        <source>no $var has the code %1</source>
        <translation>没有哪个 $var 的标识码是 %1</translation>
    </message>
    <message>
        <source>the signal with the code %1 is made of bits, but this value is not</source>
        <translation>标识码为 %1 的信号由二进制位组成，但此值不是</translation>
    </message>
    <message>
        <source>%1 is not a value made of 0, 1, x and z</source>
        <translation>%1 不是由 0、1、x 和 z 组成的值</translation>
    </message>
    <message>
        <source>only %1 of %2 bits</source>
        <translation>应有 %2 位，只有 %1 位</translation>
    </message>
    <message>
        <source>short</source>
        <translation>位数不足</translation>
    </message>
    <message>
        <source>shows %1</source>
        <translation>显示 %1</translation>
    </message>
    <message>
        <source>lit: %1</source>
        <translation>点亮：%1</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>熄灭</translation>
    </message>
    <message>
        <source>zoom in to decode</source>
        <translation>放大后才能解码</translation>
    </message>
    <message>
        <source>VGA line</source>
        <translation>VGA 行</translation>
    </message>
    <message>
        <source>VGA frame</source>
        <translation>VGA 帧</translation>
    </message>
    <message>
        <source>PS/2 bits</source>
        <translation>PS/2 位</translation>
    </message>
    <message>
        <source>PS/2 keys</source>
        <translation>PS/2 按键</translation>
    </message>
    <message>
        <source>UART bits</source>
        <translation>UART 位</translation>
    </message>
    <message>
        <source>UART bytes</source>
        <translation>UART 字节</translation>
    </message>
    <message>
        <source>Serial digits</source>
        <translation>串行数码管</translation>
    </message>
    <message>
        <source>Digit bits</source>
        <translation>数码管位</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>数码管</translation>
    </message>
    <message>
        <source>Serial LEDs</source>
        <translation>串行 LED</translation>
    </message>
    <message>
        <source>LED bits</source>
        <translation>LED 位</translation>
    </message>
    <message>
        <source>LEDs</source>
        <translation>LED</translation>
    </message>
    <message>
        <source>Buzzer notes</source>
        <translation>蜂鸣器音符</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>音符</translation>
    </message>
    <message>
        <source>UART receive</source>
        <translation>UART 接收</translation>
    </message>
    <message>
        <source>UART transmit</source>
        <translation>UART 发送</translation>
    </message>
    <message>
        <source>%1 cents</source>
        <translation>%1 音分</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>parity</source>
        <translation>校验</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>framing error</source>
        <translation>帧格式错误</translation>
    </message>
    <message>
        <source>framing</source>
        <translation>格式错</translation>
    </message>
    <message>
        <source>parity error</source>
        <translation>校验错误</translation>
    </message>
    <message>
        <source>extended</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>release</source>
        <translation>松开</translation>
    </message>
    <message>
        <source>unknown key</source>
        <translation>未知按键</translation>
    </message>
    <message>
        <source>%1 released</source>
        <translation>%1 松开</translation>
    </message>
    <message>
        <source>%1 pressed</source>
        <translation>%1 按下</translation>
    </message>
    <message>
        <source>too short for a start bit</source>
        <translation>太短，不是起始位</translation>
    </message>
    <message>
        <source>glitch</source>
        <translation>毛刺</translation>
    </message>
    <message>
        <source>%1: no stop bit</source>
        <translation>%1：没有停止位</translation>
    </message>
    <message>
        <source>%1 (standard %2)</source>
        <translation>%1（标准 %2）</translation>
    </message>
    <message>
        <source>sync</source>
        <translation>同步</translation>
    </message>
    <message>
        <source>back porch</source>
        <translation>后肩</translation>
    </message>
    <message>
        <source>front porch</source>
        <translation>前肩</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>picture row %1</source>
        <translation>图像第 %1 行</translation>
    </message>
    <message>
        <source>blank row</source>
        <translation>消隐行</translation>
    </message>
    <message>
        <source>no sync</source>
        <translation>无同步</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>this loop is too long to be followed</source>
        <translation>这个循环太长，无法追踪</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the board&apos;s clock, which changes by itself</source>
        <translation>“%1”是开发板的时钟，它会自行变化</translation>
    </message>
    <message>
        <source>the clocks of the design do not come to rest</source>
        <translation>设计的时钟无法稳定下来</translation>
    </message>
    <message>
        <source>the logic of the design does not come to rest</source>
        <translation>设计的逻辑无法稳定下来</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>a constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>%1 has several drivers, all from this line, as when a generate loop repeats it; Vivado makes no bitstream of that. Write it in one place only</source>
        <translation>%1 有多个驱动源，都来自这一行，例如 generate 循环重复了它；Vivado 不会为此生成比特流。请只在一处给它赋值</translation>
    </message>
    <message>
        <source>%1 has two drivers, here and at %2; Vivado makes no bitstream of that. Write it in one place only</source>
        <translation>%1 有两个驱动源，一个在这里，一个在 %2；Vivado 不会为此生成比特流。请只在一处给它赋值</translation>
    </message>
    <message>
        <source>some path through this block gives no value to %1, which makes a latch. Give a value at the start of the block</source>
        <translation>这个块中有的分支没有给 %1 赋值，因此会生成锁存器。请在块的开头给它赋一个默认值</translation>
    </message>
    <message>
        <source>this block waits for an edge, and also for any change of %1. No flip-flop does that, and Vivado refuses it. Write posedge or negedge before each name, or take the name out of the list</source>
        <translation>这个块既等待边沿，又等待 %1 的任意变化。没有这样的触发器，Vivado 会报错。请在每个名称前写上 posedge 或 negedge，或把该名称从敏感列表中删去</translation>
    </message>
    <message>
        <source>this block has two clocks, %1 and %2. A flip-flop has one, and Vivado refuses this. Keep one; if the other is a reset, test it in the block&apos;s first &apos;if&apos;</source>
        <translation>这个块有 %1 和 %2 两个时钟。触发器只有一个时钟，Vivado 会报错。请只保留一个；如果另一个是复位，请在块的第一个 if 中判断它</translation>
    </message>
    <message>
        <source>this block works on both edges of %1. A flip-flop has one, and Vivado refuses this. Keep one</source>
        <translation>这个块在 %1 的两个边沿都工作。触发器只用一个边沿，Vivado 会报错。请只保留一个</translation>
    </message>
    <message>
        <source>this block waits for &apos;%1&apos; of %2, but it resets when that signal is %3. No flip-flop does that. Write &apos;%4&apos;, or invert the test</source>
        <translation>这个块等待 %2 的 %1，却在该信号为 %3 时复位。没有这样的触发器。请改写为 %4，或把判断条件取反</translation>
    </message>
    <message>
        <source>%1 counts without a clock. On a board that is a loop of gates, which races. Count in a block that starts with always @(posedge ...)</source>
        <translation>%1 在没有时钟的情况下计数。在开发板上这是一个组合逻辑环路，会不停地空翻。请在以 always @(posedge ...) 开头的块中计数</translation>
    </message>
    <message>
        <source>the list of this block lacks %1. The board ignores the list, but a test bench does not, so the two differ. Write always @*</source>
        <translation>这个块的敏感列表缺少 %1。开发板不理会敏感列表，测试平台却会，因此两者结果不同。请写 always @*</translation>
    </message>
    <message>
        <source>%1 is up</source>
        <translation>%1 拨上</translation>
    </message>
    <message>
        <source>%1 is down</source>
        <translation>%1 拨下</translation>
    </message>
    <message>
        <source>%1 is pressed</source>
        <translation>%1 按下</translation>
    </message>
    <message>
        <source>%1 is not pressed</source>
        <translation>%1 未按下</translation>
    </message>
    <message>
        <source>The VGA counters are held in reset. Check what drives &apos;%1&apos;.</source>
        <translation>VGA 计数器一直处于复位状态。请检查是什么在驱动“%1”。</translation>
    </message>
    <message>
        <source>The VGA counters get no clock. Check what drives &apos;%1&apos;.</source>
        <translation>VGA 计数器没有时钟。请检查是什么在驱动“%1”。</translation>
    </message>
    <message>
        <source>The VGA counters stand still. Check what drives &apos;%1&apos;.</source>
        <translation>VGA 计数器停止不动。请检查是什么在驱动“%1”。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1且 %2</translation>
    </message>
    <message>
        <source>The VGA counters get no clock while %1.</source>
        <translation>%1时，VGA 计数器没有时钟。</translation>
    </message>
    <message>
        <source>The VGA counters stand still while %1.</source>
        <translation>%1时，VGA 计数器停止不动。</translation>
    </message>
    <message>
        <source>The VGA counters are held in reset while %1. The reset may have the wrong polarity.</source>
        <translation>%1时，VGA 计数器一直处于复位状态。复位的极性可能反了。</translation>
    </message>
    <message>
        <source>The VGA counters are held in reset while %1.</source>
        <translation>%1时，VGA 计数器一直处于复位状态。</translation>
    </message>
    <message>
        <source>No port is on the pin of %1. Check the constraint file.</source>
        <translation>%1 的引脚上没有接端口。请检查约束文件。</translation>
    </message>
    <message>
        <source>%1 stays at %2, because no counter drives the port &apos;%3&apos;.</source>
        <translation>%1 一直是 %2，因为没有计数器驱动端口“%3”。</translation>
    </message>
    <message>
        <source>Check that the counter behind &apos;%1&apos; reaches the counts at which the pulse starts and ends.</source>
        <translation>请检查产生“%1”的计数器能否达到脉冲开始和结束时的计数值。</translation>
    </message>
    <message>
        <source>VS pulses, but HS does not.</source>
        <translation>VS 有脉冲，但 HS 没有。</translation>
    </message>
    <message>
        <source>HS pulses, but VS does not.</source>
        <translation>HS 有脉冲，但 VS 没有。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a wire; only registers and memories can be read here</source>
        <translation>“%1”是连线；这里只能读取寄存器和存储器</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the clock, which only the analyzer can show</source>
        <translation>“%1”是时钟，只有逻辑分析仪能显示它</translation>
    </message>
    <message>
        <source>there is no table &apos;%1&apos;</source>
        <translation>没有表格“%1”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in design.toml, and can only be removed there</source>
        <translation>“%1”写在 design.toml 中，只能在那里移除</translation>
    </message>
    <message>
        <source>there is no inspector &apos;%1&apos;</source>
        <translation>没有观察器“%1”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 elements, and a table has at most %3 rows</source>
        <translation>“%1”有 %2 个元素，而表格最多只能有 %3 行</translation>
    </message>
    <message>
        <source>an element of &apos;%1&apos; is too large for the row of a table</source>
        <translation>“%1”的元素太大，放不进表格的一行</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a name of the enum of %2</source>
        <translation>“%1”不是 %2 的枚举中的名称</translation>
    </message>
    <message>
        <source>the Verilog names no state of %1 &apos;%2&apos;; give its number with value = ...</source>
        <translation>Verilog 中 %1 没有名为“%2”的状态；请用 value = ... 给出它的编码</translation>
    </message>
    <message>
        <source>the states of &apos;%1&apos; cannot be told from the Verilog; list them under states</source>
        <translation>无法从 Verilog 中看出“%1”有哪些状态；请在 states 下列出</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not among the machine&apos;s states</source>
        <translation>“%1”不是此状态机的状态</translation>
    </message>
    <message>
        <source>%1 cannot play by itself: its design.toml has no [autoplay]</source>
        <translation>%1 不能自动游玩：它的 design.toml 中没有 [autoplay]</translation>
    </message>
    <message>
        <source>the design has not started, so it has no history</source>
        <translation>设计还没有开始运行，因此没有历史</translation>
    </message>
    <message>
        <source>the computer has too little free memory for this design; close other programs, and run it again</source>
        <translation>计算机的可用内存不足以运行此设计；请关闭其他程序后重新运行</translation>
    </message>
    <message>
        <source>the design and the board&apos;s keys form a loop that never settles</source>
        <translation>设计与开发板的按键构成了一个无法稳定的环路</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not tick in the next %2 seconds</source>
        <translation>“%1”在接下来的 %2 秒内没有时钟边沿</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no earlier tick in the history</source>
        <translation>历史中没有“%1”更早的时钟边沿</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no earlier tick in the last %2 seconds</source>
        <translation>过去 %2 秒内没有“%1”更早的时钟边沿</translation>
    </message>
    <message>
        <source>the run has reached the limit of %1 days; switch the board off and on</source>
        <translation>本次运行已达到 %1 天的上限；请给开发板重新上电</translation>
    </message>
    <message>
        <source>there is no other future to bring back</source>
        <translation>没有可以恢复的另一段后续历史</translation>
    </message>
    <message>
        <source>Paused because %1</source>
        <translation>已暂停，因为 %1</translation>
    </message>
    <message>
        <source>there is no board &apos;%1&apos;; the boards are: %2</source>
        <translation>没有开发板“%1”；可用的开发板有：%2</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>大小超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>cannot be written: it is not an ordinary file</source>
        <translation>无法写入：它不是普通文件</translation>
    </message>
    <message>
        <source>must be a new or empty folder that can be written to</source>
        <translation>必须是可写入的新文件夹或空文件夹</translation>
    </message>
    <message>
        <source>an invisible character (%1) stands here, which Vivado refuses. Type the line again</source>
        <translation>此处有一个不可见字符（%1），Vivado 会报错。请重新输入这一行</translation>
    </message>
    <message>
        <source>a no-break space (%1) stands here. It looks like a plain one, but Vivado refuses it. Type the space again</source>
        <translation>此处有一个不换行空格（%1）。它看起来像普通空格，但 Vivado 会报错。请重新输入这个空格</translation>
    </message>
    <message>
        <source>a full-width or other unusual space (%1) stands here. It looks like a plain one, but Vivado refuses it. Type the space again</source>
        <translation>此处有一个全角空格或其他特殊空格（%1）。它看起来像普通空格，但 Vivado 会报错。请重新输入这个空格</translation>
    </message>
    <message>
        <source>%1 is a full-width character (%2), which Vivado refuses. Switch the keyboard to English, and type %3</source>
        <translation>%1 是全角字符（%2），Vivado 会报错。请把输入法切换到英文，再输入 %3</translation>
    </message>
    <message>
        <source>%1 is a typographic character (%2), which Vivado refuses. Switch the keyboard to English, and type %3</source>
        <translation>%1 是排版用的字符（%2），Vivado 会报错。请把输入法切换到英文，再输入 %3</translation>
    </message>
    <message>
        <source>%1 (it is on %2 lines of this file)</source>
        <translation>%1（此文件中有 %2 行含有它）</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no value for a parameter; write a number, as in 1000, -3, 1.5 or 8&apos;hFF, or a text in double quotes</source>
        <translation>“%1”不能作为参数的值；请写一个数，例如 1000、-3、1.5 或 8&apos;hFF，或者写一段放在双引号中的文本</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no name of a parameter</source>
        <translation>“%1”不是合法的参数名</translation>
    </message>
    <message>
        <source>has more than %1 files; open the design&apos;s own folder</source>
        <translation>含有的文件超过 %1 个；请打开设计自己的文件夹</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is behind a link that leads out of the design&apos;s folder; copy the file into the folder</source>
        <translation>“%1”要经过一个指向设计文件夹之外的链接；请把该文件复制到文件夹中</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is hidden, so a design may not read it; use names that start with no dot</source>
        <translation>“%1”是隐藏的，设计不能读取它；请使用不以点开头的名称</translation>
    </message>
    <message>
        <source>there is no file &apos;%1&apos;</source>
        <translation>没有文件“%1”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in the design&apos;s folder; copy it there, or have design.toml or the project file name it by a relative path</source>
        <translation>“%1”不在设计的文件夹中；请把它复制进来，或在 design.toml 或工程文件中用相对路径指明它</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in the design&apos;s folder; copy it there</source>
        <translation>“%1”不在设计的文件夹中；请把它复制进来</translation>
    </message>
    <message>
        <source>is missing, or is not an ordinary file</source>
        <translation>不存在，或者不是普通文件</translation>
    </message>
    <message>
        <source>leads out of the design&apos;s folder; copy the file into the folder</source>
        <translation>指向设计的文件夹之外；请把该文件复制到文件夹中</translation>
    </message>
    <message>
        <source>has more than the limit of 1 GB of sources and data</source>
        <translation>源文件和数据超过了 1 GB 的上限</translation>
    </message>
    <message>
        <source>write it like this: %1 %2</source>
        <translation>请这样写：%1 %2</translation>
    </message>
    <message>
        <source>the action is missing; the actions are %1 and expect</source>
        <translation>缺少动作；可用的动作有 %1 和 expect</translation>
    </message>
    <message>
        <source>there is no action &apos;%1&apos;; the actions are %2 and expect</source>
        <translation>没有动作“%1”；可用的动作有 %2 和 expect</translation>
    </message>
    <message>
        <source>a mouse moves right and up by -32768 to 32767, and its buttons are a number from 0 to 7</source>
        <translation>鼠标向右和向上的位移为 -32768 到 32767，按键是 0 到 7 之间的数</translation>
    </message>
    <message>
        <source>the rate must be from 50 to 12000000 baud, or 0 for the design&apos;s own</source>
        <translation>波特率必须在 50 到 12000000 之间，或者写 0 表示采用设计自己的波特率</translation>
    </message>
    <message>
        <source>the level must be 0 or 1, not &apos;%1&apos;</source>
        <translation>电平必须是 0 或 1，不能是“%1”</translation>
    </message>
    <message>
        <source>write it like this: expect hearts 5</source>
        <translation>请这样写：expect hearts 5</translation>
    </message>
    <message>
        <source>the %1 board has no &apos;%2&apos;; it has %3</source>
        <translation>%1 开发板没有“%2”；它有 %3</translation>
    </message>
    <message>
        <source>nothing may follow the line with &apos;end&apos;</source>
        <translation>写有 end 的那一行之后不能再有内容</translation>
    </message>
    <message>
        <source>the recording is damaged: its time runs backwards here</source>
        <translation>录制已损坏：时间在此处倒退</translation>
    </message>
    <message>
        <source>the recording is cut short: its last line, with &apos;end&apos;, is missing</source>
        <translation>录制不完整：缺少写有 end 的最后一行</translation>
    </message>
    <message>
        <source>a recording starts with: recording FORMAT DESIGN</source>
        <translation>录制的开头应为：recording 格式 设计</translation>
    </message>
    <message>
        <source>this recording&apos;s format needs a newer swordsim</source>
        <translation>此录制的格式需要更新版本的 swordsim</translation>
    </message>
    <message>
        <source>this is a recording of &apos;%1&apos;, not of &apos;%2&apos;</source>
        <translation>这是“%1”的录制，不是“%2”的</translation>
    </message>
    <message>
        <source>write each digit as 0 to F, as _ if it is dark or as x if it does not matter, as in _12.x</source>
        <translation>每位数码管请写成 0 到 F，熄灭写 _，无关写 x，例如 _12.x</translation>
    </message>
    <message>
        <source>write each LED as 1 if it is lit, as 0 if it is dark or as x if it does not matter</source>
        <translation>每个 LED 点亮写 1，熄灭写 0，无关写 x</translation>
    </message>
    <message>
        <source>%1 has %2 digits, not %3</source>
        <translation>%1 有 %2 位数码管，不是 %3 位</translation>
    </message>
    <message>
        <source>%1 has %2 LEDs, not %3</source>
        <translation>%1 有 %2 个 LED，不是 %3 个</translation>
    </message>
    <message>
        <source>write it like this: expect buzzer.hz 440, or expect buzzer.hz silent</source>
        <translation>请这样写：expect buzzer.hz 440，或 expect buzzer.hz silent</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>write it like this: expect monitor.mode 640x480, or expect monitor.mode none</source>
        <translation>请这样写：expect monitor.mode 640x480，或 expect monitor.mode none</translation>
    </message>
    <message>
        <source>write x, y and three hex digits for red, green and blue: expect monitor.pixel 320 240 F00</source>
        <translation>请写出 x、y，以及表示红、绿、蓝的三位十六进制数：expect monitor.pixel 320 240 F00</translation>
    </message>
    <message>
        <source>no picture</source>
        <translation>没有画面</translation>
    </message>
    <message>
        <source>outside the picture</source>
        <translation>在画面之外</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a byte in hex, such as 0F</source>
        <translation>“%1”不是十六进制的字节，例如 0F</translation>
    </message>
    <message>
        <source>write a value of more than 64 bits in hex, as in 0x1F</source>
        <translation>超过 64 位的值请用十六进制书写，例如 0x1F</translation>
    </message>
    <message>
        <source>give a value for each word, from the lowest index: %1 in all, not %2</source>
        <translation>请从最小的下标起为每个字给出一个值：共需 %1 个，而不是 %2 个</translation>
    </message>
    <message>
        <source>this format needs a newer swordsim</source>
        <translation>此格式需要更新版本的 swordsim</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;; known here: %2</source>
        <translation>未知的键“%1”；此处可用的有：%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be %2</source>
        <translation>“%1”必须是%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>从 %1 到 %2 的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>从 %1 到 %2 的数</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值 true 或 false</translation>
    </message>
    <message>
        <source>a list of %1 numbers</source>
        <translation>由 %1 个数组成的列表</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>%1x%2 is more than the limit of %3 pixels</source>
        <translation>%1x%2 超过了 %3 个像素的上限</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a size such as 640x480</source>
        <translation>“%1”不是尺寸，例如 640x480</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a colour such as #ff8000 or navy</source>
        <translation>“%1”不是颜色，例如 #ff8000 或 navy</translation>
    </message>
    <message>
        <source>cannot be read as a picture: %1</source>
        <translation>无法作为图片读取：%1</translation>
    </message>
    <message>
        <source>%1 has no palette</source>
        <translation>%1 没有调色板</translation>
    </message>
    <message>
        <source>%1 has only %2 colours</source>
        <translation>%1 只有 %2 种颜色</translation>
    </message>
    <message>
        <source>the picture cannot be brought to that size</source>
        <translation>无法把图片缩放到该尺寸</translation>
    </message>
    <message>
        <source>a picture becomes a .coe, a .mem or a .hex, so the name must end in one</source>
        <translation>图片会转换为 .coe、.mem 或 .hex，因此名称必须以其中之一结尾</translation>
    </message>
    <message>
        <source>the file ends before its first value</source>
        <translation>文件在第一个值之前就结束了</translation>
    </message>
    <message>
        <source>this is beyond the limit of %1 words</source>
        <translation>此处超过了 %1 个字的上限</translation>
    </message>
    <message>
        <source>there is more after the &apos;;&apos; that ends the values; part them with commas</source>
        <translation>结束数据的“;”之后还有内容；各个值请用逗号分隔</translation>
    </message>
    <message>
        <source>the radix must be 2, 10 or 16</source>
        <translation>进制必须是 2、10 或 16</translation>
    </message>
    <message>
        <source>expected &apos;%1 =&apos; here</source>
        <translation>此处应为“%1 =”</translation>
    </message>
    <message>
        <source>WIDTH and DEPTH must come before CONTENT</source>
        <translation>WIDTH 和 DEPTH 必须写在 CONTENT 之前</translation>
    </message>
    <message>
        <source>the file ends before END</source>
        <translation>文件在 END 之前就结束了</translation>
    </message>
    <message>
        <source>expected &apos;%1&apos; here</source>
        <translation>此处应为“%1”</translation>
    </message>
    <message>
        <source>the radix must be BIN, OCT, DEC, UNS or HEX</source>
        <translation>进制必须是 BIN、OCT、DEC、UNS 或 HEX</translation>
    </message>
    <message>
        <source>expected WIDTH, DEPTH, ADDRESS_RADIX, DATA_RADIX or CONTENT here</source>
        <translation>此处应为 WIDTH、DEPTH、ADDRESS_RADIX、DATA_RADIX 或 CONTENT</translation>
    </message>
    <message>
        <source>the address is beyond DEPTH</source>
        <translation>地址超出了 DEPTH</translation>
    </message>
    <message>
        <source>the ranges overlap too often</source>
        <translation>地址范围重叠的次数太多</translation>
    </message>
    <message>
        <source>this word is not as long as those before it</source>
        <translation>这个字的长度与前面的字不同</translation>
    </message>
    <message>
        <source>a file for $readmem may have only digits, blanks, comments and @addresses</source>
        <translation>供 $readmem 读取的文件只能含有数字、空白、注释和 @地址</translation>
    </message>
    <message>
        <source>this comment has no end</source>
        <translation>这段注释没有结束</translation>
    </message>
    <message>
        <source>expected a row and a column below %1 and a pixel in hexadecimal, as in: 12 340 f80</source>
        <translation>此处应为小于 %1 的行号和列号，以及十六进制的像素值，例如：12 340 f80</translation>
    </message>
    <message>
        <source>the file ends before the first pixel with a known row and column</source>
        <translation>文件在第一个行号和列号已知的像素之前就结束了</translation>
    </message>
    <message>
        <source>there is no format &apos;%1&apos;; there are %2</source>
        <translation>没有格式“%1”；可用的格式有 %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a colour; write it as #rrggbb or transparent</source>
        <translation>“%1”不是颜色；请写成 #rrggbb 或 transparent</translation>
    </message>
    <message>
        <source>the pixel at (%1, %2) is %3, which is not in the palette</source>
        <translation>(%1, %2) 处的像素是 %3，调色板中没有这种颜色</translation>
    </message>
    <message>
        <source>&apos;file&apos; must be a bare name that ends in .mem or .hex</source>
        <translation>“file”必须是不带路径、以 .mem 或 .hex 结尾的文件名</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a picture that Qt can read</source>
        <translation>“%1”不是 Qt 能读取的图片</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number in radix %2</source>
        <translation>“%1”不是 %2 进制数</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more than 64 bits; write such words in radix 2 or 16</source>
        <translation>“%1”超过 64 位；这样的字请用二进制或十六进制书写</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more than %2 bits</source>
        <translation>“%1”超过 %2 位</translation>
    </message>
    <message>
        <source>there are more words than the limit of %1</source>
        <translation>字数超过了 %1 的上限</translation>
    </message>
    <message>
        <source>an index cannot depend on a term</source>
        <translation>下标不能依赖于 terms 中的项</translation>
    </message>
    <message>
        <source>$signed and $unsigned take a signal, or a part of one</source>
        <translation>$signed 和 $unsigned 的参数必须是信号或信号的一部分</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number of at most 64 bits</source>
        <translation>“%1”不是 64 位以内的数</translation>
    </message>
    <message>
        <source>the design has no signal &apos;%1&apos;</source>
        <translation>设计中没有信号“%1”</translation>
    </message>
    <message>
        <source>the range runs the other way than it is declared: write [%1:%2]</source>
        <translation>范围的方向与声明相反：请写 [%1:%2]</translation>
    </message>
    <message>
        <source>a range cannot be %1 wide</source>
        <translation>范围的宽度不能是 %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a memory: name one word of it, such as [%2]</source>
        <translation>“%1”是存储器：请指明其中一个字，例如 [%2]</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more than 64 bits: name a field, an element or a range of it</source>
        <translation>“%1”超过 64 位：请指明它的一个字段、元素或范围</translation>
    </message>
    <message>
        <source>an index cannot depend on a signal</source>
        <translation>下标不能依赖于信号</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing from the expression</source>
        <translation>表达式中缺少“%1”</translation>
    </message>
    <message>
        <source>the expression ends too soon</source>
        <translation>表达式不完整</translation>
    </message>
    <message>
        <source>unexpected &apos;%1&apos;</source>
        <translation>此处不应出现“%1”</translation>
    </message>
    <message>
        <source>an expression may have at most %1 characters</source>
        <translation>表达式最多只能有 %1 个字符</translation>
    </message>
    <message>
        <source>was built by another version of swordsim</source>
        <translation>是由其他版本的 swordsim 构建的</translation>
    </message>
    <message>
        <source>the design&apos;s model crashed; a very wide value or a very large function can cause that</source>
        <translation>设计的模型崩溃了；位宽极大的值或极大的函数可能导致这种情况</translation>
    </message>
    <message>
        <source>the design was stopped in the middle of a clock cycle</source>
        <translation>设计在一个时钟周期的中途被停止</translation>
    </message>
    <message>
        <source>cannot save the design&apos;s state: %1</source>
        <translation>无法保存设计的状态：%1</translation>
    </message>
    <message>
        <source>cannot restore the design&apos;s state</source>
        <translation>无法恢复设计的状态</translation>
    </message>
    <message>
        <source>index %1 is outside [%2:%3]</source>
        <translation>下标 %1 超出了 [%2:%3]</translation>
    </message>
    <message>
        <source>there is no field &apos;%1&apos;</source>
        <translation>没有字段“%1”</translation>
    </message>
    <message>
        <source>%1. The likely cause: %2</source>
        <translation>%1。可能的原因：%2</translation>
    </message>
    <message>
        <source>Reading the sources</source>
        <translation>正在读取源文件</translation>
    </message>
    <message>
        <source>Elaborating</source>
        <translation>正在展开设计</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>正在调度</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>正在编译</translation>
    </message>
    <message>
        <source>the top module&apos;s name may have only letters, digits and underscores</source>
        <translation>顶层模块的名称只能包含字母、数字和下划线</translation>
    </message>
    <message>
        <source>is damaged; build the design again</source>
        <translation>已损坏；请重新构建设计</translation>
    </message>
    <message>
        <source>the built-in designs are missing</source>
        <translation>找不到内置设计</translation>
    </message>
    <message>
        <source>there is no design &apos;%1&apos;; the designs are: %2</source>
        <translation>没有设计“%1”；可用的设计有：%2</translation>
    </message>
    <message>
        <source>Give &apos;%1&apos; %2 bits</source>
        <translation>请把“%1”改为 %2 位</translation>
    </message>
    <message>
        <source>A number without a base is decimal; for binary, write %1&apos;b%2</source>
        <translation>不写进制的数是十进制数；二进制请写成 %1&apos;b%2</translation>
    </message>
    <message>
        <source>%1 does not fit in the %2-bit &apos;%3&apos;, which gets %4. %5</source>
        <translation>%2 位的“%3”放不下 %1，实际得到的是 %4。%5</translation>
    </message>
    <message>
        <source>the %1-bit &apos;%2&apos; never reaches %3, so this case is never taken. %4</source>
        <translation>%1 位的“%2”永远达不到 %3，因此这个 case 分支永远不会执行。%4</translation>
    </message>
    <message>
        <source>the %1-bit &apos;%2&apos; never reaches %3, so this comparison always gives the same result. %4</source>
        <translation>%1 位的“%2”永远达不到 %3，因此这个比较的结果永远不变。%4</translation>
    </message>
    <message>
        <source>the module &apos;%1&apos; is defined twice; the one in %2 is used</source>
        <translation>模块“%1”定义了两次；采用的是 %2 中的那个</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>没有这个文件或文件夹</translation>
    </message>
    <message>
        <source>is not a design; open a folder, a .zip, a .v or .sv file, a design.toml, an .xpr or an .xise</source>
        <translation>不是设计；请打开文件夹、.zip、.v 或 .sv 文件、design.toml、.xpr 或 .xise</translation>
    </message>
    <message>
        <source>name the design by a relative path, with no link on the way</source>
        <translation>请用相对路径指明设计，路径中不能有链接</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a folder above this file, and no design; name the design&apos;s own folder</source>
        <translation>“%1”是此文件的上级文件夹，不是设计；请指明设计自己的文件夹</translation>
    </message>
    <message>
        <source>%1 has no words in it, so &apos;%2&apos; holds only zeros. Fill the file, or name another</source>
        <translation>%1 中没有任何字，因此“%2”的内容全为 0。请填写该文件，或改用别的文件</translation>
    </message>
    <message>
        <source>%1 has only the digits 0 and 1, and as hexadecimal numbers its words are too wide for &apos;%2&apos;. Read it with $readmemb</source>
        <translation>%1 中只有数字 0 和 1，按十六进制读取时，它的字对“%2”来说太宽。请用 $readmemb 读取</translation>
    </message>
    <message>
        <source>the word on line %1 of %2 does not fit in the %3-bit words of &apos;%4&apos;, and loses its high bits. Make the memory wider</source>
        <translation>%2 第 %1 行的字放不进“%4”的 %3 位字中，高位会丢失。请加大存储器的位宽</translation>
    </message>
    <message>
        <source>%1 has words past the end of &apos;%2&apos;, whose depth is %3. They are lost. Make the memory deeper</source>
        <translation>%1 中有些字超出了“%2”的末尾（其深度为 %3），这些字会丢失。请加大存储器的深度</translation>
    </message>
    <message>
        <source>this address has more than 32 bits</source>
        <translation>此地址超过 32 位</translation>
    </message>
    <message>
        <source>$readmemb reads this file, but these are not binary digits; read it with $readmemh</source>
        <translation>此文件由 $readmemb 读取，但这些不是二进制数字；请用 $readmemh 读取</translation>
    </message>
    <message>
        <source>there is no &apos;%1&apos;; %2 is read</source>
        <translation>没有“%1”；改为读取 %2</translation>
    </message>
    <message>
        <source>another module reads a different file as &apos;%1&apos;; give the two files different names</source>
        <translation>另一个模块把另一个文件当作“%1”读取；请给这两个文件取不同的名称</translation>
    </message>
    <message>
        <source>has more than the limit of %1 Verilog files</source>
        <translation>Verilog 文件的数量超过了 %1 的上限</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a reg, but &apos;assign&apos; drives it, which Vivado refuses in Verilog. Declare it as a wire</source>
        <translation>“%1”是 reg，却由 assign 驱动，在 Verilog 中 Vivado 会报错。请把它声明为 wire</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a reg, but an output of an instance drives it, which Vivado refuses in Verilog. Declare it as a wire</source>
        <translation>“%1”是 reg，却由实例的输出驱动，在 Verilog 中 Vivado 会报错。请把它声明为 wire</translation>
    </message>
    <message>
        <source>&apos;%1&apos; makes no clock on a board, because synthesis drops every delay. Divide the board&apos;s clock with a counter, or run this module as a test bench</source>
        <translation>“%1”在开发板上不能产生时钟，因为综合会忽略所有延时。请用计数器对开发板的时钟分频，或把此模块作为测试平台运行</translation>
    </message>
    <message>
        <source>this instance of &apos;%1&apos; has nothing on its input %2, so it reads 0 there. Connect a signal or a constant</source>
        <translation>“%1”的这个实例的输入 %2 没有连接，因此读到的是 0。请接上信号或常量</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can stand only in a comment or a string; put // before it, or use English letters</source>
        <translation>“%1”只能出现在注释或字符串中；请在它前面加 //，或改用英文字母</translation>
    </message>
    <message>
        <source>%1. Look for macros or includes that use each other again and again</source>
        <translation>%1。请查找反复互相引用的宏或 include</translation>
    </message>
    <message>
        <source>the module &apos;%1&apos; is empty, so its outputs stay 0. Write its body, or add the file that has it</source>
        <translation>模块“%1”是空的，因此它的输出一直是 0。请写出模块的内容，或添加含有它的文件</translation>
    </message>
    <message>
        <source>the module &apos;%1&apos; is in no Verilog file</source>
        <translation>所有 Verilog 文件中都没有模块“%1”</translation>
    </message>
    <message>
        <source>the top module %1</source>
        <translation>顶层模块%1</translation>
    </message>
    <message>
        <source>the top module &apos;%1&apos; is in no Verilog file</source>
        <translation>所有 Verilog 文件中都没有顶层模块“%1”</translation>
    </message>
    <message>
        <source>this link leads out of the design&apos;s folder, and is not followed; copy the files into the folder</source>
        <translation>此链接指向设计的文件夹之外，不会被读取；请把文件复制到文件夹中</translation>
    </message>
    <message>
        <source>has only VHDL, which Verilator cannot read</source>
        <translation>只有 VHDL，而 Verilator 不能读取 VHDL</translation>
    </message>
    <message>
        <source>has no Verilog module with ports; if the design is in %1, unpack that first</source>
        <translation>没有带端口的 Verilog 模块；如果设计在 %1 中，请先解压</translation>
    </message>
    <message>
        <source>has no Verilog module with ports</source>
        <translation>没有带端口的 Verilog 模块</translation>
    </message>
    <message>
        <source>the project sets the generic &apos;%1&apos;, but the top module has no such parameter. Take it out of the project&apos;s settings, or declare it</source>
        <translation>工程设置了 generic“%1”，但顶层模块没有这个参数。请把它从工程设置中删去，或声明这个参数</translation>
    </message>
    <message>
        <source>a speaker needs an output, but &apos;%1&apos; is an input</source>
        <translation>扬声器需要接输出，但“%1”是输入</translation>
    </message>
    <message>
        <source>the top has no one-bit port &apos;%1&apos;</source>
        <translation>顶层模块没有 1 位的端口“%1”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is on pin %2, where the %3 board has nothing that is simulated, so it only gets a lamp or a switch</source>
        <translation>“%1”接在引脚 %2 上，而 %3 开发板的这个引脚上没有被仿真的器件，因此只给它配一个灯或开关</translation>
    </message>
    <message>
        <source>the %1 board has no pin &apos;%2&apos;</source>
        <translation>%1 开发板没有引脚“%2”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the wrong direction or width for the pin %2, and is left open</source>
        <translation>“%1”的方向或位宽与引脚 %2 不符，因此悬空</translation>
    </message>
    <message>
        <source>the pin %1 already has &apos;%2&apos;, so &apos;%3&apos; needs another</source>
        <translation>引脚 %1 已经接了“%2”，因此“%3”需要另选引脚</translation>
    </message>
    <message>
        <source>the top&apos;s port &apos;%1&apos; must be a vector of at most 1024 bits</source>
        <translation>顶层模块的端口“%1”必须是不超过 1024 位的向量</translation>
    </message>
    <message>
        <source>the constraints do not fit the board &apos;%1&apos;</source>
        <translation>约束与开发板“%1”不符</translation>
    </message>
    <message>
        <source>no constraint file places the ports of &apos;%1&apos;</source>
        <translation>没有约束文件为“%1”的端口分配引脚</translation>
    </message>
    <message>
        <source>the constraints fit none of the boards that are known (%1)</source>
        <translation>约束与所有已知的开发板（%1）都不符</translation>
    </message>
    <message>
        <source>%1. Going by the names, design.toml could say:</source>
        <translation>%1。根据名称推测，design.toml 可以这样写：</translation>
    </message>
    <message>
        <source>pins need a board, as in: board = &quot;sword&quot;</source>
        <translation>指定引脚时必须指定开发板，例如：board = &quot;sword&quot;</translation>
    </message>
    <message>
        <source>the top has no one-bit input &apos;%1&apos;</source>
        <translation>顶层模块没有 1 位的输入“%1”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and the spare pins after it are left open, because a board can have only 64 inputs and 64 outputs</source>
        <translation>“%1”及其后的备用引脚都悬空，因为一块开发板最多只能有 64 个输入和 64 个输出</translation>
    </message>
    <message>
        <source>these are the pins of the %1 board, but the project is made for the FPGA %2. For that board, change the project&apos;s part to %3</source>
        <translation>这些是 %1 开发板的引脚，但工程是为 FPGA %2 建立的。要用于该开发板，请把工程的器件改为 %3</translation>
    </message>
    <message>
        <source>%1. The same goes for one more line</source>
        <translation>%1。另有一行也是如此</translation>
    </message>
    <message>
        <source>%1. The same goes for %2 more lines</source>
        <translation>%1。另有 %2 行也是如此</translation>
    </message>
    <message>
        <source>the port &apos;%1&apos; is on no pin</source>
        <translation>端口“%1”没有分配引脚</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is on no pin</source>
        <translation>“%1”没有分配引脚</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; are on no pin</source>
        <translation>“%1”和“%2”没有分配引脚</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and %2 more bits of &apos;%3&apos; are on no pin</source>
        <translation>“%1”以及“%3”的另外 %2 位没有分配引脚</translation>
    </message>
    <message>
        <source>%1. If the design reads it, ISE picks any pin for it</source>
        <translation>%1。如果设计读取它，ISE 会随意为它选一个引脚</translation>
    </message>
    <message>
        <source>%1. If the design reads it, Vivado makes no bitstream</source>
        <translation>%1。如果设计读取它，Vivado 不会生成比特流</translation>
    </message>
    <message>
        <source>%1, so ISE picks any pin for it</source>
        <translation>%1，因此 ISE 会随意为它选一个引脚</translation>
    </message>
    <message>
        <source>%1, so Vivado makes no bitstream</source>
        <translation>%1，因此 Vivado 不会生成比特流</translation>
    </message>
    <message>
        <source>%1. Line %2 of %3 names &apos;%4&apos;, which is no bit of a port</source>
        <translation>%1。%3 的第 %2 行写的是“%4”，它不是任何端口的位</translation>
    </message>
    <message>
        <source>%1. Add it to the constraint file</source>
        <translation>%1。请把它加入约束文件</translation>
    </message>
    <message>
        <source>the port is named &apos;%1&apos;, not &apos;%2&apos;. Vivado minds the letter case: it drops this line, and then makes no bitstream. Write the name as it is in the design</source>
        <translation>端口的名称是“%1”，不是“%2”。Vivado 区分大小写：它会忽略这一行，随后也不会生成比特流。请照设计中的写法书写名称</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no IOSTANDARD, so Vivado makes no bitstream. Add one with the voltage of its pin, as in: set_property IOSTANDARD LVCMOS33 [get_ports {%1}]</source>
        <translation>“%1”没有 IOSTANDARD，因此 Vivado 不会生成比特流。请按其引脚的电压添加一个，例如：set_property IOSTANDARD LVCMOS33 [get_ports {%1}]</translation>
    </message>
    <message>
        <source>has more than the limit of %1 files</source>
        <translation>文件的数量超过了 %1 的上限</translation>
    </message>
    <message>
        <source>holds &apos;%1&apos;, which would lie outside its folder</source>
        <translation>含有“%1”，解压后它会位于文件夹之外</translation>
    </message>
    <message>
        <source>has more than the limit of %1 folders inside each other</source>
        <translation>文件夹的嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>is locked with a password; unpack it, and open the folder</source>
        <translation>有密码保护；请先解压，再打开文件夹</translation>
    </message>
    <message>
        <source>is damaged: &apos;%1&apos; cannot be unpacked</source>
        <translation>已损坏：无法解压“%1”</translation>
    </message>
    <message>
        <source>is not a whole zip file</source>
        <translation>不是完整的 zip 文件</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of 1 GB</source>
        <translation>解压后超过了 1 GB 的上限</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be unpacked: %2</source>
        <translation>无法解压“%1”：%2</translation>
    </message>
    <message>
        <source>three-state</source>
        <translation>三态</translation>
    </message>
    <message>
        <source>part %1</source>
        <translation>第 %1 部分</translation>
    </message>
    <message>
        <source>Graphviz could not place the drawing; is its package installed whole?</source>
        <translation>Graphviz 无法完成布局；它的软件包是否安装完整？</translation>
    </message>
    <message>
        <source>%1 (first %2 pins)</source>
        <translation>%1（前 %2 个引脚）</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>还有 %1 个</translation>
    </message>
    <message>
        <source>line %1 of the script does not fit: %2</source>
        <translation>脚本的第 %1 行不适用：%2</translation>
    </message>
    <message>
        <source>its clock runs at %1 Hz, but the board&apos;s runs at %2 Hz</source>
        <translation>它的时钟是 %1 Hz，但开发板的时钟是 %2 Hz</translation>
    </message>
    <message>
        <source>it needs more memory than the limit</source>
        <translation>它需要的内存超过了上限</translation>
    </message>
    <message>
        <source>it is a link; a hand-in must be a folder or a zip of its own</source>
        <translation>它是链接；每份作业必须是独立的文件夹或 zip 文件</translation>
    </message>
    <message>
        <source>it is neither a folder nor a zip; unpack it, or put it into a folder</source>
        <translation>它既不是文件夹，也不是 zip 文件；请把它解压，或放进一个文件夹</translation>
    </message>
    <message>
        <source>is not a folder; put the hand-ins into one, a folder or a zip each</source>
        <translation>不是文件夹；请把作业放进一个文件夹，每份作业是一个文件夹或 zip 文件</translation>
    </message>
    <message>
        <source>has more than the limit of %1 hand-ins</source>
        <translation>作业的数量超过了 %1 的上限</translation>
    </message>
    <message>
        <source>has no hand-ins; each must be a folder or a zip in it</source>
        <translation>没有作业；每份作业必须是其中的一个文件夹或 zip 文件</translation>
    </message>
    <message>
        <source>All claims hold</source>
        <translation>所有断言都成立</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 条未通过</translation>
    </message>
    <message>
        <source>Did not run to the end</source>
        <translation>没有运行到结束</translation>
    </message>
    <message>
        <source>it was not finished within the limit of %1 s</source>
        <translation>它未能在 %1 s 的上限内完成</translation>
    </message>
    <message>
        <source>it wrote more than the limit of %1 MB</source>
        <translation>它写出的内容超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>swordsim could not start a process for it</source>
        <translation>swordsim 无法为它启动进程</translation>
    </message>
    <message>
        <source>its simulation crashed</source>
        <translation>它的仿真崩溃了</translation>
    </message>
    <message>
        <source>its simulation crashed: %1</source>
        <translation>它的仿真崩溃了：%1</translation>
    </message>
    <message>
        <source>claims nothing; add lines such as: 1s expect leds.main 0101</source>
        <translation>没有任何断言；请添加这样的行：1s expect leds.main 0101</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was edited in this run, and a hand-in need not have that register. Restart, and use only the board&apos;s inputs</source>
        <translation>本次运行中修改过“%1”，而作业中不一定有这个寄存器。请重新开始，并且只使用开发板的输入</translation>
    </message>
    <message>
        <source>Marks by %1</source>
        <translation>按 %1 评分的结果</translation>
    </message>
    <message>
        <source>Hand-in</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>断言</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期望值</translation>
    </message>
    <message>
        <source>Hand-ins that pass</source>
        <translation>通过的作业</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>开发板：%1</translation>
    </message>
    <message>
        <source>Failed claims</source>
        <translation>未通过的断言</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>实际值</translation>
    </message>
    <message>
        <source>never checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>The monitor at the end</source>
        <translation>结束时的显示器画面</translation>
    </message>
    <message>
        <source>cannot be written</source>
        <translation>无法写入</translation>
    </message>
    <message>
        <source>the build cache cannot be written</source>
        <translation>无法写入构建缓存</translation>
    </message>
    <message>
        <source>a real number is no hardware, unless it only works out a constant</source>
        <translation>实数不能综合成硬件，除非它只用来计算常量</translation>
    </message>
    <message>
        <source>%1 is not declared, so it has one bit, and more are connected to it. Declare it as a wire</source>
        <translation>%1 没有声明，因此只有 1 位，而接到它上面的不止 1 位。请把它声明为 wire</translation>
    </message>
    <message>
        <source>[%1] lies outside the range [%2]. A read there gives 0, and a write is lost. Correct the index, or the declaration</source>
        <translation>[%1] 超出了范围 [%2]。在那里读到的是 0，写入则会丢失。请改正下标或声明</translation>
    </message>
    <message>
        <source>this selects %1 bits of a %2-bit signal. Correct the range, or the declaration</source>
        <translation>此处从 %2 位的信号中选取了 %1 位。请改正范围或声明</translation>
    </message>
    <message>
        <source>the top module has no parameter %1</source>
        <translation>顶层模块没有参数 %1</translation>
    </message>
    <message>
        <source>%1 is a wire, but an always or initial block writes it. Declare it as a reg</source>
        <translation>%1 是 wire，却在 always 或 initial 块中被赋值。请把它声明为 reg</translation>
    </message>
    <message>
        <source>the condition of this loop is always true, so the loop never ends. Correct the condition, or give the loop&apos;s counter more bits</source>
        <translation>这个循环的条件永远为真，因此循环不会结束。请改正条件，或加大循环变量的位宽</translation>
    </message>
    <message>
        <source>the design is too large: %1 passed its limit of %2 s or %3 GB</source>
        <translation>设计太大：%1 超过了 %2 s 或 %3 GB 的上限</translation>
    </message>
    <message>
        <source>`include gets a path from a macro here, and such a path could lead anywhere; write the file&apos;s name in quotes after `include</source>
        <translation>此处 `include 的路径来自宏，这样的路径可能指向任何地方；请在 `include 后面直接写出带引号的文件名</translation>
    </message>
    <message>
        <source>building a design needs Verilator 5, but this is %1</source>
        <translation>构建设计需要 Verilator 5，但当前的是 %1</translation>
    </message>
    <message>
        <source>the build was cancelled</source>
        <translation>构建已取消</translation>
    </message>
    <message>
        <source>cannot start %1; building a design needs Verilator 5 and g++. On Debian or Ubuntu: sudo apt install verilator g++</source>
        <translation>无法启动 %1；构建设计需要 Verilator 5 和 g++。在 Debian 或 Ubuntu 上请运行：sudo apt install verilator g++</translation>
    </message>
    <message>
        <source>Verilator failed: %1</source>
        <translation>Verilator 出错：%1</translation>
    </message>
    <message>
        <source>a function or an expression of the design needs more than the limit of 2 MB</source>
        <translation>设计中某个函数或表达式需要的空间超过了 2 MB 的上限</translation>
    </message>
    <message>
        <source>%1 failed:
%2</source>
        <translation>%1 出错：
%2</translation>
    </message>
    <message>
        <source>this vector is very wide</source>
        <translation>这个向量的位宽极大</translation>
    </message>
    <message>
        <source>this replication is very wide</source>
        <translation>这个复制运算的位宽极大</translation>
    </message>
    <message>
        <source>this loop, with those inside it, has very many turns</source>
        <translation>这个循环连同其内层循环的次数极多</translation>
    </message>
    <message>
        <source>this module is built of copies of itself</source>
        <translation>这个模块例化了它自己</translation>
    </message>
    <message>
        <source>with this instance, the design has very many instances</source>
        <translation>加上这个实例后，设计中的实例极多</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would run a command</source>
        <translation>“%1”会运行命令</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would bring in C++</source>
        <translation>“%1”会引入 C++ 代码</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no directive that a design may use</source>
        <translation>“%1”不是设计可以使用的编译指令</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot stand here</source>
        <translation>“%1”不能出现在这里</translation>
    </message>
    <message>
        <source>a name may not have a quote, a backslash or an asterisk in it</source>
        <translation>名称中不能含有引号、反斜杠或星号</translation>
    </message>
    <message>
        <source>a name may not be a path that leads out of the folder</source>
        <translation>名称不能是指向文件夹之外的路径</translation>
    </message>
    <message>
        <source>&apos;%1&apos; works on a file, which hardware cannot; use $readmemh for data and $display for messages</source>
        <translation>“%1”要操作文件，而硬件做不到；数据请用 $readmemh，消息请用 $display</translation>
    </message>
    <message>
        <source>&apos;%1&apos; makes no hardware, and no run could be repeated; use an LFSR</source>
        <translation>“%1”不能综合成硬件，而且会使运行无法重现；请使用 LFSR</translation>
    </message>
    <message>
        <source>the parts of a port must all be declared as inputs, or all as outputs</source>
        <translation>一个端口的各部分必须都声明为输入，或都声明为输出</translation>
    </message>
    <message>
        <source>the module &apos;%1&apos; is renamed, since Verilator keeps that name for itself</source>
        <translation>模块“%1”已被改名，因为 Verilator 保留了这个名称</translation>
    </message>
    <message>
        <source>%1 has too many digits; the lowest bits count</source>
        <translation>%1 的数字太多；只取低位</translation>
    </message>
    <message>
        <source>%1 does not fit its own size, and counts as %2. Give it %3 bits</source>
        <translation>%1 超出了它自己的位宽，实际是 %2。请把它改为 %3 位</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is declared twice; the two are merged</source>
        <translation>“%1”声明了两次；两处声明已合并</translation>
    </message>
    <message>
        <source>the input &apos;%1&apos; is driven from inside; it is taken for an output</source>
        <translation>输入“%1”在模块内部被驱动；已把它当作输出</translation>
    </message>
    <message>
        <source>this instance of &apos;%1&apos; is connected by position, with %2 signals for %3 ports. &apos;%4&apos; is open, and if a signal is missing further up, all after it are on the wrong port. Connect the ports by name</source>
        <translation>“%1”的这个实例按位置连接，%3 个端口只接了 %2 个信号。“%4”悬空；如果漏掉的是更靠前的信号，它后面的信号就全都接错了端口。请按名称连接端口</translation>
    </message>
    <message>
        <source>this instance of &apos;%1&apos; has no name; it is called &apos;%2&apos;</source>
        <translation>“%1”的这个实例没有名称；已命名为“%2”</translation>
    </message>
    <message>
        <source>the output &apos;%1&apos; is tied to a constant; it is left open</source>
        <translation>输出“%1”接到了常量上；已让它悬空</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a keyword in SystemVerilog; here it is taken for a name</source>
        <translation>“%1”是 SystemVerilog 的关键字；这里把它当作名称</translation>
    </message>
    <message>
        <source>this row must have one entry for each input, and then the output after a colon</source>
        <translation>这一行必须为每个输入各写一项，再在冒号后写出输出</translation>
    </message>
    <message>
        <source>a flip-flop changes at one edge of one input, but this table has a second such edge</source>
        <translation>触发器只在一个输入的一种边沿上变化，但这张表中还有第二种这样的边沿</translation>
    </message>
    <message>
        <source>a primitive must end with a table that has rows</source>
        <translation>原语必须以一张非空的真值表结束</translation>
    </message>
    <message>
        <source>multiplier of %1 bits by the constant %2, latency %3</source>
        <translation>乘法器，%1 位乘以常量 %2，延迟 %3 个周期</translation>
    </message>
    <message>
        <source>multiplier of %1 bits by %2 bits, latency %3</source>
        <translation>乘法器，%1 位乘以 %2 位，延迟 %3 个周期</translation>
    </message>
    <message>
        <source>our model of the divider has the AXI4-Stream ports of version 4.0 and later</source>
        <translation>swordsim 的除法器模型使用 4.0 及以后版本的 AXI4-Stream 端口</translation>
    </message>
    <message>
        <source>divider of %1 bits by %2 bits, latency %3</source>
        <translation>除法器，%1 位除以 %2 位，延迟 %3 个周期</translation>
    </message>
    <message>
        <source>this block design connects whole interfaces, such as AXI. Connect their single pins, or run &quot;Generate Output Products&quot; on it in Vivado</source>
        <translation>这个块设计连接的是整个接口，例如 AXI。请逐个连接引脚，或在 Vivado 中对它运行“Generate Output Products”</translation>
    </message>
    <message>
        <source>the group &apos;%1&apos; holds itself</source>
        <translation>分组“%1”包含了它自己</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is Xilinx&apos;s core %2, of which there is no model. Take it out, or put a module in Verilog in its place</source>
        <translation>“%1”是 Xilinx 的 IP 核 %2，swordsim 没有它的模型。请把它删去，或用 Verilog 模块代替它</translation>
    </message>
    <message>
        <source>the descriptor of &apos;%1&apos;, %2.xci, is missing. Put it anywhere in the project&apos;s folder</source>
        <translation>缺少“%1”的描述文件 %2.xci。请把它放到工程文件夹中的任意位置</translation>
    </message>
    <message>
        <source>the concatenation &apos;%1&apos; takes in its own output, or too many others</source>
        <translation>拼接“%1”的输入中有它自己的输出，或者有太多其他拼接</translation>
    </message>
    <message>
        <source>this net leads to &apos;%1&apos;, which is not there</source>
        <translation>这个线网连到“%1”，但它不存在</translation>
    </message>
    <message>
        <source>this port has no direction</source>
        <translation>这个端口没有方向</translation>
    </message>
    <message>
        <source>the bounds of a port must be numbers from 0 to 65535</source>
        <translation>端口的上下界必须是 0 到 65535 之间的数</translation>
    </message>
    <message>
        <source>this is not a block design</source>
        <translation>这不是块设计</translation>
    </message>
    <message>
        <source>this block design has no component</source>
        <translation>这个块设计没有任何组件</translation>
    </message>
    <message>
        <source>this cell has no name, or names no core</source>
        <translation>这个单元没有名称，或没有指明 IP 核</translation>
    </message>
    <message>
        <source>this line has no semicolon at its end, so ISE refuses the file. Add one</source>
        <translation>这一行的末尾没有分号，因此 ISE 会拒绝此文件。请加上分号</translation>
    </message>
    <message>
        <source>this line has a comment right after its command, so Vivado drops it. Write ;# in the place of #</source>
        <translation>这一行的命令后面紧跟着注释，因此 Vivado 会忽略这一行。请把 # 改为 ;#</translation>
    </message>
    <message>
        <source>an invisible character</source>
        <translation>不可见字符</translation>
    </message>
    <message>
        <source>a full-width character</source>
        <translation>全角字符</translation>
    </message>
    <message>
        <source>a no-break space</source>
        <translation>不换行空格</translation>
    </message>
    <message>
        <source>this line has %1, which %2 cannot read. It is read here as it looks; type the line again in plain ASCII</source>
        <translation>这一行含有%1，%2 无法读取。这里按它看上去的样子读取；请用纯 ASCII 字符重新输入这一行</translation>
    </message>
    <message>
        <source>cannot tell which port this is; write it as %1</source>
        <translation>无法确定这是哪个端口；请写成 %1</translation>
    </message>
    <message>
        <source>this line places no port, because it is misspelled. Write it as: set_property PACKAGE_PIN W5 [get_ports {name[0]}]</source>
        <translation>这一行有拼写错误，因此没有给任何端口分配引脚。请写成：set_property PACKAGE_PIN W5 [get_ports {name[0]}]</translation>
    </message>
    <message>
        <source>the brackets of this line do not pair up, so Vivado cannot read it. Write the port as [get_ports {name[0]}]</source>
        <translation>这一行的括号不配对，因此 Vivado 无法读取。请把端口写成 [get_ports {name[0]}]</translation>
    </message>
    <message>
        <source>this line has no space in front of a bracket, so Vivado drops it. Write a space before [get_ports and before {</source>
        <translation>这一行的括号前面没有空格，因此 Vivado 会忽略这一行。请在 [get_ports 和 { 之前各加一个空格</translation>
    </message>
    <message>
        <source>this line has a space inside the name of its port, so Vivado drops it. Write the name as name[0]</source>
        <translation>这一行的端口名称中有空格，因此 Vivado 会忽略这一行。请把名称写成 name[0]</translation>
    </message>
    <message>
        <source>there is no IOSTANDARD &apos;%1&apos;, so no bitstream is made. The usual ones are LVCMOS33, LVCMOS18 and LVCMOS15</source>
        <translation>没有 IOSTANDARD“%1”，因此不会生成比特流。常用的有 LVCMOS33、LVCMOS18 和 LVCMOS15</translation>
    </message>
    <message>
        <source>%1 is missing; %2</source>
        <translation>缺少 %1；%2</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;; %3</source>
        <translation>%1 是“%2”；%3</translation>
    </message>
    <message>
        <source>it must be a number from %1 to %2</source>
        <translation>它必须是从 %1 到 %2 的数</translation>
    </message>
    <message>
        <source>it must be a frequency from 0.001 to 2000 MHz</source>
        <translation>它必须是从 0.001 到 2000 MHz 的频率</translation>
    </message>
    <message>
        <source>it must be one of %1</source>
        <translation>它必须是以下之一：%1</translation>
    </message>
    <message>
        <source>it must be a Verilog name</source>
        <translation>它必须是合法的 Verilog 名称</translation>
    </message>
    <message>
        <source>it must be a number in radix %1</source>
        <translation>它必须是 %1 进制数</translation>
    </message>
    <message>
        <source>this is not a core&apos;s descriptor</source>
        <translation>这不是 IP 核的描述文件</translation>
    </message>
    <message>
        <source>the file ends before its GENERATE line</source>
        <translation>文件在 GENERATE 行之前就结束了</translation>
    </message>
    <message>
        <source>this is not a whole zip file: %1</source>
        <translation>这不是完整的 zip 文件：%1</translation>
    </message>
    <message>
        <source>%1 in it is damaged</source>
        <translation>其中的 %1 已损坏</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of 64 MB</source>
        <translation>解压后超过了 64 MB 的上限</translation>
    </message>
    <message>
        <source>holds no .xci</source>
        <translation>其中没有 .xci</translation>
    </message>
    <message>
        <source>this names no core, or not the core&apos;s module</source>
        <translation>这里没有指明 IP 核，或没有指明它的模块</translation>
    </message>
    <message>
        <source>our model has the timing of a FIFO in block RAM, and not that of a built-in one</source>
        <translation>swordsim 的模型采用块 RAM 型 FIFO 的时序，而不是内置 FIFO 的时序</translation>
    </message>
    <message>
        <source>the depth and the ratio of the widths must be powers of two, and the FIFO may have at most 128 Mbit</source>
        <translation>深度和位宽之比都必须是 2 的幂，而且 FIFO 最大为 128 Mbit</translation>
    </message>
    <message>
        <source>FIFO with two clocks, %1 words of %2 bits</source>
        <translation>双时钟 FIFO，%1 个字，每字 %2 位</translation>
    </message>
    <message>
        <source>FIFO with one clock, %1 words of %2 bits</source>
        <translation>单时钟 FIFO，%1 个字，每字 %2 位</translation>
    </message>
    <message>
        <source>%1, whose first word falls through</source>
        <translation>%1，首字直通（FWFT）</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is VHDL (%2), and Verilator reads only Verilog. Add a Verilog version of it to the project; `ghdl synth --out=verilog` can often make one</source>
        <translation>“%1”是 VHDL（%2），而 Verilator 只能读取 Verilog。请把它的 Verilog 版本加入工程；通常可以用 `ghdl synth --out=verilog` 生成</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an ISE schematic (%2), and the Verilog that ISE makes of it, %1.vf, is missing. In ISE, run &quot;View HDL Functional Model&quot; on each schematic, and keep the .vf files with the project</source>
        <translation>“%1”是 ISE 原理图（%2），但缺少 ISE 由它生成的 Verilog 文件 %1.vf。请在 ISE 中对每张原理图运行“View HDL Functional Model”，并把 .vf 文件保留在工程中</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a netlist (%2), which can only be a part of a design. Add a Verilog module that uses it</source>
        <translation>“%1”是网表（%2），只能作为设计的一部分。请添加一个使用它的 Verilog 模块</translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists only as a closed netlist (%2), for which there is no stand-in. Put its Verilog source in the netlist&apos;s place</source>
        <translation>“%1”只有闭源的网表（%2），swordsim 没有它的替代模型。请用它的 Verilog 源文件代替网表</translation>
    </message>
    <message>
        <source>slice of bits %1 to %2</source>
        <translation>截取第 %1 到 %2 位</translation>
    </message>
    <message>
        <source>concatenation of %1 bits</source>
        <translation>%1 位的拼接</translation>
    </message>
    <message>
        <source>constant %1</source>
        <translation>常量 %1</translation>
    </message>
    <message>
        <source>%1 gate of %2 bits</source>
        <translation>%2 位的 %1 门</translation>
    </message>
    <message>
        <source>this is not whole, well-formed JSON: %1</source>
        <translation>这不是完整且格式正确的 JSON：%1</translation>
    </message>
    <message>
        <source>%1 has words of %2 bits, of which &apos;%3&apos; keeps the low %4</source>
        <translation>%1 的每个字有 %2 位，“%3”只保留低 %4 位</translation>
    </message>
    <message>
        <source>%1 has %2 words, of which &apos;%3&apos; keeps the first %4</source>
        <translation>%1 有 %2 个字，“%3”只保留前 %4 个</translation>
    </message>
    <message>
        <source>the ROM &apos;%1&apos; has been given no contents, so every word is the same</source>
        <translation>ROM“%1”没有指定内容，因此每个字都相同</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，内容来自 %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a memory core without its descriptor, and its connections do not show its size. Put its .xci or .xco anywhere in the project&apos;s folder</source>
        <translation>“%1”是缺少描述文件的存储器 IP 核，从它的连接也看不出大小。请把它的 .xci 或 .xco 放到工程文件夹中的任意位置</translation>
    </message>
    <message>
        <source>%1, and it starts empty</source>
        <translation>%1，初始内容为空</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no descriptor (.xci or .xco). By its connections and %2&apos;s defaults it is a %3</source>
        <translation>“%1”没有描述文件（.xci 或 .xco）。根据它的连接和 %2 的默认设置推断，它是：%3</translation>
    </message>
    <message>
        <source>%1 (inferred)</source>
        <translation>%1（推断）</translation>
    </message>
    <message>
        <source>%1. &apos;%2&apos; is filled from %3 instead</source>
        <translation>%1。改用 %3 填充“%2”</translation>
    </message>
    <message>
        <source>%1, the contents of &apos;%2&apos;, is missing</source>
        <translation>缺少“%2”的内容文件 %1</translation>
    </message>
    <message>
        <source>%1, the contents of &apos;%2&apos;, is missing, and so is %2.mif. Put either anywhere in the project&apos;s folder</source>
        <translation>缺少“%2”的内容文件 %1，也没有 %2.mif。请把其中之一放到工程文件夹中的任意位置</translation>
    </message>
    <message>
        <source>the contents of the memory &apos;%1&apos; could be in any of these files: %2. Name the right one in design.toml, below the lines &apos;format = 1&apos; and &apos;[memories]&apos;, as in: %3</source>
        <translation>存储器“%1”的内容可能在以下任一文件中：%2。请在 design.toml 的“format = 1”和“[memories]”两行之下指明正确的文件，例如：%3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a ROM, but the project has neither its descriptor (.xci or .xco) nor a .coe that fits it. Put either anywhere in the project&apos;s folder</source>
        <translation>“%1”是 ROM，但工程中既没有它的描述文件（.xci 或 .xco），也没有与它匹配的 .coe。请把其中之一放到工程文件夹中的任意位置</translation>
    </message>
    <message>
        <source>our model of &apos;%1&apos; lacks %2 = %3; generate the core without it</source>
        <translation>swordsim 的“%1”模型不支持 %2 = %3；请去掉这一项后重新生成 IP 核</translation>
    </message>
    <message>
        <source>the memory is larger than the limit of 128 Mbit or 16,777,216 words</source>
        <translation>存储器超过了 128 Mbit 或 16,777,216 个字的上限</translation>
    </message>
    <message>
        <source>%1, %2 words of %3 bits, read latency %4</source>
        <translation>%1，%2 个字，每字 %3 位，读延迟 %4 个周期</translation>
    </message>
    <message>
        <source>the widths of the ports and of a byte do not fit each other</source>
        <translation>端口的位宽与字节的位宽不匹配</translation>
    </message>
    <message>
        <source>single-port block RAM</source>
        <translation>单端口块 RAM</translation>
    </message>
    <message>
        <source>simple dual-port block RAM</source>
        <translation>简单双端口块 RAM</translation>
    </message>
    <message>
        <source>true dual-port block RAM</source>
        <translation>真双端口块 RAM</translation>
    </message>
    <message>
        <source>block ROM</source>
        <translation>块 ROM</translation>
    </message>
    <message>
        <source>dual-port block ROM</source>
        <translation>双端口块 ROM</translation>
    </message>
    <message>
        <source>distributed ROM</source>
        <translation>分布式 ROM</translation>
    </message>
    <message>
        <source>distributed RAM</source>
        <translation>分布式 RAM</translation>
    </message>
    <message>
        <source>this is not a packaged core</source>
        <translation>这不是封装好的 IP 核</translation>
    </message>
    <message>
        <source>the value of %1 is neither a number nor plain text</source>
        <translation>%1 的值既不是数，也不是纯文本</translation>
    </message>
    <message>
        <source>our model of %1 has only %2 = %3</source>
        <translation>swordsim 的 %1 模型只支持 %2 = %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a block of Xilinx&apos;s library, of which there is no model. Write what it does in plain Verilog, or add a module of that name</source>
        <translation>“%1”是 Xilinx 库中的模块，swordsim 没有它的模型。请用普通的 Verilog 写出它的功能，或添加一个同名模块</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a macro of the form NAME or NAME=TEXT</source>
        <translation>“%1”不是 NAME 或 NAME=TEXT 形式的宏</translation>
    </message>
    <message>
        <source>this is not a Vivado project</source>
        <translation>这不是 Vivado 工程</translation>
    </message>
    <message>
        <source>this is not an ISE project</source>
        <translation>这不是 ISE 工程</translation>
    </message>
    <message>
        <source>the course&apos;s parallel-to-serial converter</source>
        <translation>课程提供的并串转换器</translation>
    </message>
    <message>
        <source>the course&apos;s driver of the eight serial digits</source>
        <translation>课程提供的八位串行数码管驱动模块</translation>
    </message>
    <message>
        <source>the course&apos;s driver of the four scanned digits</source>
        <translation>课程提供的四位扫描数码管驱动模块</translation>
    </message>
    <message>
        <source>the course&apos;s debouncer of switches, buttons and keys</source>
        <translation>课程提供的开关和按键消抖模块</translation>
    </message>
    <message>
        <source>logic analyzer; it does nothing here, where the window&apos;s analyzer sees every signal</source>
        <translation>逻辑分析仪；它在这里不起作用，因为窗口中的逻辑分析仪能看到所有信号</translation>
    </message>
    <message>
        <source>our counter has a latency of 1 and no feedback latency, unlike this core</source>
        <translation>swordsim 的计数器模型延迟为 1 且没有反馈延迟，与此 IP 核不同</translation>
    </message>
    <message>
        <source>binary counter of %1 bits</source>
        <translation>%1 位二进制计数器</translation>
    </message>
    <message>
        <source>the simulator&apos;s clocks have fixed rates, so it lacks %1</source>
        <translation>仿真器的时钟频率是固定的，因此不支持 %1</translation>
    </message>
    <message>
        <source>clocking wizard: %1</source>
        <translation>时钟向导：%1</translation>
    </message>
    <message>
        <source>clocking wizard: %1, from %2</source>
        <translation>时钟向导：%1，来自 %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is connected by position, but its generated Verilog is missing; the order is taken to be %2</source>
        <translation>“%1”按位置连接，但缺少为它生成的 Verilog 文件；假定端口顺序为 %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is Xilinx&apos;s core %2 (%3), of which there is no model. Remove that file, and write the module in Verilog</source>
        <translation>“%1”是 Xilinx 的 IP 核 %2（%3），swordsim 没有它的模型。请删去该文件，并用 Verilog 写出这个模块</translation>
    </message>
    <message>
        <source>netlist of %1 cells, from %2</source>
        <translation>含 %1 个单元的网表，来自 %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a clocking wizard without its descriptor, so the rates of its clocks are unknown. Put its .xci or .xco anywhere in the project&apos;s folder</source>
        <translation>“%1”是缺少描述文件的时钟向导，因此不知道它各个时钟的频率。请把它的 .xci 或 .xco 放到工程文件夹中的任意位置</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the packaged core &apos;%2&apos;, whose Verilog is not in the project&apos;s folder. Copy the core&apos;s folder there, or run &quot;Generate Output Products&quot; on it in Vivado</source>
        <translation>“%1”是封装好的 IP 核“%2”，它的 Verilog 不在工程文件夹中。请把该 IP 核的文件夹复制进来，或在 Vivado 中对它运行“Generate Output Products”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the inside of a Xilinx core whose descriptor is missing. Put the core&apos;s .xci or .xco anywhere in the project&apos;s folder</source>
        <translation>“%1”是某个 Xilinx IP 核的内部模块，而该 IP 核缺少描述文件。请把它的 .xci 或 .xco 放到工程文件夹中的任意位置</translation>
    </message>
    <message>
        <source>Xilinx clock manager</source>
        <translation>Xilinx 时钟管理器</translation>
    </message>
    <message>
        <source>Xilinx primitive</source>
        <translation>Xilinx 原语</translation>
    </message>
    <message>
        <source>this %1 does not give the period of its input, which is taken to be 10 ns</source>
        <translation>这个 %1 没有给出输入时钟的周期，按 10 ns 处理</translation>
    </message>
    <message>
        <source>the project lists %1, which is missing</source>
        <translation>工程中列有 %1，但该文件不存在</translation>
    </message>
    <message>
        <source>the top module cannot be simulated: %1</source>
        <translation>无法仿真顶层模块：%1</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; may have only letters, digits and underscores</source>
        <translation>名称“%1”只能包含字母、数字和下划线</translation>
    </message>
    <message>
        <source>this has a DOCTYPE, which none of Xilinx&apos;s files has</source>
        <translation>此文件含有 DOCTYPE，而 Xilinx 的文件都没有</translation>
    </message>
    <message>
        <source>this is not whole, well-formed XML: %1</source>
        <translation>这不是完整且格式正确的 XML：%1</translation>
    </message>
    <message>
        <source>the design&apos;s cell has no contents</source>
        <translation>设计的单元没有内容</translation>
    </message>
    <message>
        <source>this &apos;%1&apos; has no &apos;%2&apos;</source>
        <translation>这个“%1”没有“%2”</translation>
    </message>
    <message>
        <source>this &apos;%1&apos; is not complete</source>
        <translation>这个“%1”不完整</translation>
    </message>
    <message>
        <source>this &apos;%1&apos; needs a number from %2 to %3</source>
        <translation>这个“%1”需要一个从 %2 到 %3 的数</translation>
    </message>
    <message>
        <source>the netlist is larger than the limit of 5 million cells, pins and connections</source>
        <translation>网表的单元、引脚和连接超过了 500 万个的上限</translation>
    </message>
    <message>
        <source>a port&apos;s direction must be INPUT, OUTPUT or INOUT</source>
        <translation>端口的方向必须是 INPUT、OUTPUT 或 INOUT</translation>
    </message>
    <message>
        <source>the cell &apos;%1&apos; is not declared</source>
        <translation>单元“%1”没有声明</translation>
    </message>
    <message>
        <source>INIT is not a number</source>
        <translation>INIT 不是数</translation>
    </message>
    <message>
        <source>there is no instance &apos;%1&apos;</source>
        <translation>没有实例“%1”</translation>
    </message>
    <message>
        <source>the cell &apos;%1&apos; has no port &apos;%2&apos;</source>
        <translation>单元“%1”没有端口“%2”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an array, so a net must name one &apos;member&apos; of it</source>
        <translation>“%1”是数组，因此线网必须用“member”指明它的一个成员</translation>
    </message>
    <message>
        <source>this cell holds itself, or lies deeper than the limit of 64 levels</source>
        <translation>这个单元包含了它自己，或嵌套超过了 64 层的上限</translation>
    </message>
    <message>
        <source>a net may join only &apos;portRef&apos;s</source>
        <translation>线网只能连接“portRef”</translation>
    </message>
    <message>
        <source>this is not EDIF, which starts with &apos;(edif&apos;</source>
        <translation>这不是 EDIF 文件，EDIF 以“(edif”开头</translation>
    </message>
    <message>
        <source>there is more after the bracket that closes the netlist</source>
        <translation>结束网表的括号之后还有内容</translation>
    </message>
    <message>
        <source>the file ends inside this string</source>
        <translation>文件在这个字符串的中途结束</translation>
    </message>
    <message>
        <source>the brackets are nested deeper than the limit of %1</source>
        <translation>括号的嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>the file ends before the bracket of line %1 is closed</source>
        <translation>第 %1 行的括号还没有闭合，文件就结束了</translation>
    </message>
    <message>
        <source>this %1 must have a port %2 of width %3</source>
        <translation>这个 %1 必须有位宽为 %3 的端口 %2</translation>
    </message>
    <message>
        <source>%1 of this %2 is not a number</source>
        <translation>这个 %2 的 %1 不是数</translation>
    </message>
    <message>
        <source>this drives a net that has another driver</source>
        <translation>此处驱动的线网已有另一个驱动源</translation>
    </message>
    <message>
        <source>the name of a picture must end in .svg or .png</source>
        <translation>图片的名称必须以 .svg 或 .png 结尾</translation>
    </message>
    <message>
        <source>its time stood still for %1 s. Look for a loop without a delay, or for logic that feeds itself</source>
        <translation>它的仿真时间停滞了 %1 s。请查找没有延时的循环，或自我反馈的逻辑</translation>
    </message>
    <message>
        <source>it ran for longer than the limit of %1 s</source>
        <translation>它的运行时间超过了 %1 s 的上限</translation>
    </message>
    <message>
        <source>the part &apos;%1&apos; needs pins for &apos;%2&apos;</source>
        <translation>部件“%1”需要为“%2”指定引脚</translation>
    </message>
    <message>
        <source>the pin &apos;%1&apos; must have two_way = true</source>
        <translation>引脚“%1”必须设置 two_way = true</translation>
    </message>
    <message>
        <source>SPARE PINS</source>
        <translation>备用引脚</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not being captured</source>
        <translation>“%1”没有被记录</translation>
    </message>
    <message>
        <source>&apos;at&apos; must have one package pin for each name</source>
        <translation>“at”必须为每个名称各给出一个封装引脚</translation>
    </message>
    <message>
        <source>there are two pins named &apos;%1&apos;</source>
        <translation>有两个名为“%1”的引脚</translation>
    </message>
    <message>
        <source>a board may have 64 inputs, 64 outputs and 16 colour pins</source>
        <translation>一块开发板最多可以有 64 个输入、64 个输出和 16 个颜色引脚</translation>
    </message>
    <message>
        <source>a Pmod header has eight package pins</source>
        <translation>一个 Pmod 接口有八个封装引脚</translation>
    </message>
    <message>
        <source>is damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>there is a value or term named &apos;%1&apos; already</source>
        <translation>已经有名为“%1”的值或项了</translation>
    </message>
    <message>
        <source>there is no key &apos;%1&apos;; keys have names such as A, 1, Up, Space and Enter</source>
        <translation>没有名为“%1”的按键；按键的名字形如 A、1、Up、Space 和 Enter</translation>
    </message>
    <message>
        <source>the %1 board has no &apos;%2&apos;</source>
        <translation>%1 开发板上没有“%2”</translation>
    </message>
    <message>
        <source>the clock can be shown by itself, but not used in an expression</source>
        <translation>时钟可以单独显示，但不能用在表达式里</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>the %1 board has no switch &apos;%2&apos;</source>
        <translation>%1 开发板上没有开关“%2”</translation>
    </message>
    <message>
        <source>the %1 board has no button &apos;%2&apos;</source>
        <translation>%1 开发板上没有按键“%2”</translation>
    </message>
    <message>
        <source>%1; it has %2</source>
        <translation>%1；它有 %2</translation>
    </message>
    <message>
        <source>the %1 board has no keyboard</source>
        <translation>%1 开发板没有键盘</translation>
    </message>
    <message>
        <source>the %1 board has no mouse</source>
        <translation>%1 开发板没有鼠标</translation>
    </message>
    <message>
        <source>the %1 board has no serial port</source>
        <translation>%1 开发板没有串口</translation>
    </message>
    <message>
        <source>the %1 board has no input pin &apos;%2&apos;</source>
        <translation>%1 开发板没有输入引脚“%2”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number or one of %2</source>
        <translation>“%1”既不是数字，也不是 %2 之一</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a register, so it cannot be edited</source>
        <translation>“%1”不是寄存器，所以不能修改</translation>
    </message>
    <message>
        <source>%1 does not fit in the %2 bits of &apos;%3&apos;</source>
        <translation>“%3”只有 %2 位，放不下 %1</translation>
    </message>
    <message>
        <source>a backslash in this path is taken for the start of a special character; write / in its place</source>
        <translation>这个路径里的反斜杠被当成了特殊字符的开头；请改用 /</translation>
    </message>
    <message>
        <source>this line has a full-width, typographic or invisible character. Switch the keyboard to English, and type the line again</source>
        <translation>这一行有全角字符、排版符号或不可见字符。请把输入法切换到英文，再重新输入这一行</translation>
    </message>
    <message>
        <source>the design has more than the limit of %1 clocks; each clock manager and each falling edge that is used counts as one more</source>
        <translation>设计的时钟数超过了 %1 个的上限；每个时钟管理器和每个用到的下降沿都算作一个</translation>
    </message>
    <message>
        <source>the design&apos;s logic goes round in a circle and never settles</source>
        <translation>设计的逻辑形成了环路，永远不会稳定</translation>
    </message>
    <message>
        <source>the design&apos;s logic goes round in a circle and never settles; see %1</source>
        <translation>设计的逻辑形成了环路，永远不会稳定；请看 %1</translation>
    </message>
    <message>
        <source>a loop of the design never ends; see %1</source>
        <translation>设计里有一个循环永远不会结束；请看 %1</translation>
    </message>
    <message>
        <source>$readmem makes hardware only in an initial block</source>
        <translation>$readmem 只有写在 initial 块里才能生成硬件</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may be 600s at most</source>
        <translation>“%1”最多为 600s</translation>
    </message>
    <message>
        <source>a truth table has 1 to 5 inputs, and at least one output</source>
        <translation>真值表要有 1 到 5 个输入和至少一个输出</translation>
    </message>
    <message>
        <source>a Karnaugh map has 8 groups at most</source>
        <translation>卡诺图最多有 8 个圈</translation>
    </message>
    <message>
        <source>a group has 0, 1 or - for each input of the table</source>
        <translation>一个圈要为真值表的每个输入写一个 0、1 或 -</translation>
    </message>
    <message>
        <source>a claim needs one of that, lamps, hz, edges, decoder, column, pixel, monitor, wave</source>
        <translation>断言需要 that、lamps、hz、edges、decoder、column、pixel、monitor、wave 中的一个</translation>
    </message>
    <message>
        <source>a claim about a wave needs a step with a &apos;bench&apos;</source>
        <translation>关于波形的断言只能用在带有“bench”的步骤里</translation>
    </message>
    <message>
        <source>&apos;span&apos; must be more than 0</source>
        <translation>“span”必须大于 0</translation>
    </message>
    <message>
        <source>there is no pane &apos;%1&apos;; known: %2</source>
        <translation>没有窗格“%1”；可用的有：%2</translation>
    </message>
    <message>
        <source>a step has either &apos;show&apos; or &apos;panes&apos;</source>
        <translation>一个步骤只能有“show”和“panes”中的一个</translation>
    </message>
    <message>
        <source>a lesson needs at least one [[step]]</source>
        <translation>课程至少需要一个 [[step]]</translation>
    </message>
    <message>
        <source>the test bench has no signal &apos;%1&apos;</source>
        <translation>测试平台里没有信号“%1”</translation>
    </message>
    <message>
        <source>the design has no Verilog file &apos;%1&apos;</source>
        <translation>设计里没有 Verilog 文件“%1”</translation>
    </message>
    <message>
        <source>several files are named &apos;%1&apos;; put the folder&apos;s name in front</source>
        <translation>有多个文件名为“%1”；请在前面加上文件夹的名字</translation>
    </message>
    <message>
        <source>no line of %1 contains &apos;%2&apos;</source>
        <translation>%1 里没有哪一行含有“%2”</translation>
    </message>
    <message>
        <source>none of the lines that are shown contains &apos;%1&apos;</source>
        <translation>显示的各行都不含“%1”</translation>
    </message>
    <message>
        <source>the lesson&apos;s own folder has no picture &apos;%1&apos;</source>
        <translation>课程自己的文件夹里没有图片“%1”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no PNG or JPEG picture of at most 8192 pixels a side</source>
        <translation>“%1”不是边长不超过 8192 像素的 PNG 或 JPEG 图片</translation>
    </message>
    <message>
        <source>the name of a lesson ends in .toml, and is not design.toml</source>
        <translation>课程的文件名要以 .toml 结尾，而且不能是 design.toml</translation>
    </message>
    <message>
        <source>the lesson would be larger than 1 MB; restart the design, and give it fewer inputs</source>
        <translation>课程会超过 1 MB；请重新启动设计，并少给它一些输入</translation>
    </message>
    <message>
        <source>the trigger &apos;%1&apos; is not among the channels</source>
        <translation>触发信号“%1”不在通道之中</translation>
    </message>
    <message>
        <source>the group &apos;%1&apos; has a 0 in it</source>
        <translation>圈“%1”里有 0</translation>
    </message>
    <message>
        <source>the design has no instance &apos;%1&apos;</source>
        <translation>设计里没有实例“%1”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not on this schematic; give its whole path</source>
        <translation>“%1”不在这张原理图上；请写出它的完整路径</translation>
    </message>
    <message>
        <source>in a lesson, a claim goes into the step&apos;s &apos;expect&apos; list</source>
        <translation>在课程里，断言要写在步骤的“expect”列表中</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither on the board nor among the design&apos;s values and machines</source>
        <translation>“%1”既不在开发板上，也不在设计的值和状态机之中</translation>
    </message>
    <message>
        <source>there is no decoder &apos;%1&apos;; known: %2</source>
        <translation>没有解码器“%1”；可用的有：%2</translation>
    </message>
    <message>
        <source>the port &apos;%1&apos; of the top is no vector of bits, so it fits no pins</source>
        <translation>顶层模块的端口“%1”不是位向量，所以不能接到引脚上</translation>
    </message>
    <message>
        <source>nothing drives %1. Give it a value, and check the spelling where it should get one</source>
        <translation>%1 没有驱动源。请给它赋值，并检查应当给它赋值之处的拼写</translation>
    </message>
    <message>
        <source>this value is wider than the limit of %1 bits</source>
        <translation>这个值的位宽超过了 %1 位的上限</translation>
    </message>
    <message>
        <source>a value of the type %1 is no hardware</source>
        <translation>%1 类型的值不是硬件</translation>
    </message>
    <message>
        <source>this division is wider than the limit of %1 bits</source>
        <translation>这个除法的位宽超过了 %1 位的上限</translation>
    </message>
    <message>
        <source>the design stopped itself with $stop, $error or $fatal</source>
        <translation>设计用 $stop、$error 或 $fatal 停止了自己</translation>
    </message>
    <message>
        <source>the design ended itself with $finish</source>
        <translation>设计用 $finish 结束了自己</translation>
    </message>
    <message>
        <source>the name of a file for $readmem must be a constant</source>
        <translation>$readmem 的文件名必须是常量</translation>
    </message>
    <message>
        <source>$readmem can only fill a whole array</source>
        <translation>$readmem 只能填充整个数组</translation>
    </message>
    <message>
        <source>&apos;%1&apos; calls itself, which is no hardware</source>
        <translation>“%1”调用了自己，这不是硬件</translation>
    </message>
    <message>
        <source>the two arrays differ in size</source>
        <translation>两个数组的大小不同</translation>
    </message>
    <message>
        <source>with this, the design passes the limit on its size. Each instance, each call of a function and each part of a replication is hardware of its own</source>
        <translation>加上这部分后，设计超过了规模上限。每个实例、每次函数调用和复制拼接的每一份都是单独的硬件</translation>
    </message>
    <message>
        <source>with &apos;%1&apos; the design passes the limit of 64 MB of memories</source>
        <translation>加上“%1”后，设计的存储器超过了 64 MB 的上限</translation>
    </message>
    <message>
        <source>swordsim cannot find what &apos;%1&apos; stands for here</source>
        <translation>swordsim 找不到“%1”在这里指的是什么</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of the type %2, which is no hardware; use a vector of bits</source>
        <translation>“%1”的类型是 %2，这不是硬件；请使用位向量</translation>
    </message>
    <message>
        <source>swordsim cannot make hardware of this (Verilator calls it &apos;%1&apos;)</source>
        <translation>swordsim 无法把这里变成硬件（Verilator 称之为“%1”）</translation>
    </message>
    <message>
        <source>this instance has the name of a signal; it is called &apos;%1_instance&apos;</source>
        <translation>这个实例和一个信号同名；现在它叫“%1_instance”</translation>
    </message>
    <message>
        <source>%1 is not made for the board &apos;%2&apos;, only for: %3</source>
        <translation>%1 不是为开发板“%2”做的，只能用于：%3</translation>
    </message>
    <message>
        <source>all Verilog files of the folder were searched for the top. To use only the files and settings of one project, open its file: %1</source>
        <translation>已在文件夹的所有 Verilog 文件中寻找顶层模块。若只想用某一个工程的文件和设置，请打开它的工程文件：%1</translation>
    </message>
    <message>
        <source>a connection of this instance fits no port. Look for a comma too many, and connect all ports by name</source>
        <translation>这个实例中有一个连接不对应任何端口。请检查是否多写了逗号，并按名称连接所有端口</translation>
    </message>
</context>
<context>
    <name>Designs</name>
    <message>
        <source>Board Test</source>
        <translation>开发板测试</translation>
    </message>
    <message>
        <source>Try every switch, key, lamp and port of the board.</source>
        <translation>试用板上的每个开关、按键、灯和接口。</translation>
    </message>
    <message>
        <source>- **Switches** light the LEDs above them, and show in hexadecimal on the left four digits. The sub-board&apos;s LEDs repeat SW7 to SW0.
- **The 20 keys** play a scale on the buzzer. The sub-board&apos;s digits show the last key&apos;s row and column, then the number of presses.
- **Type** on your keyboard: the last PS/2 byte shows on the next two digits.
- **Send a byte** at 9600 baud: it shows on the right two digits and is sent back.
- **Hold RSTN** to light every lamp and clear the bytes and the count.

The picture should have a white line on all four edges, and 16 steps in each ramp.
</source>
        <translation>- **开关**点亮各自上方的 LED，并以十六进制显示在左边四位数码管上。子板的 LED 重复显示 SW7 到 SW0。
- **20 个按键**在蜂鸣器上奏出音阶。子板数码管先显示最后一个键的行和列，再显示按键次数。
- 在键盘上**打字**：最后一个 PS/2 字节显示在接下来的两位上。
- 以 9600 波特**发送一个字节**：它显示在右边两位上，并被原样发回。
- **按住 RSTN** 会点亮所有灯，并清除字节和计数。

画面四边应各有一条白线，每条渐变应有 16 级。
</translation>
    </message>
    <message>
        <source>lamp test</source>
        <translation>试灯</translation>
    </message>
    <message>
        <source>switches, PS/2, UART</source>
        <translation>开关、PS/2、UART</translation>
    </message>
    <message>
        <source>key, presses</source>
        <translation>按键、次数</translation>
    </message>
    <message>
        <source>switches</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>SW7 to SW0</source>
        <translation>SW7 到 SW0</translation>
    </message>
    <message>
        <source>bit 0</source>
        <translation>位 0</translation>
    </message>
    <message>
        <source>bit 1</source>
        <translation>位 1</translation>
    </message>
    <message>
        <source>bit 2</source>
        <translation>位 2</translation>
    </message>
    <message>
        <source>bit 3</source>
        <translation>位 3</translation>
    </message>
    <message>
        <source>bit 4</source>
        <translation>位 4</translation>
    </message>
    <message>
        <source>bit 5</source>
        <translation>位 5</translation>
    </message>
    <message>
        <source>bit 6</source>
        <translation>位 6</translation>
    </message>
    <message>
        <source>bit 7</source>
        <translation>位 7</translation>
    </message>
    <message>
        <source>bit 8</source>
        <translation>位 8</translation>
    </message>
    <message>
        <source>bit 9</source>
        <translation>位 9</translation>
    </message>
    <message>
        <source>bit 10</source>
        <translation>位 10</translation>
    </message>
    <message>
        <source>bit 11</source>
        <translation>位 11</translation>
    </message>
    <message>
        <source>bit 12</source>
        <translation>位 12</translation>
    </message>
    <message>
        <source>bit 13</source>
        <translation>位 13</translation>
    </message>
    <message>
        <source>bit 14</source>
        <translation>位 14</translation>
    </message>
    <message>
        <source>bit 15</source>
        <translation>位 15</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Keys held</source>
        <translation>按住的键</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>按键次数</translation>
    </message>
    <message>
        <source>PS/2 byte</source>
        <translation>PS/2 字节</translation>
    </message>
    <message>
        <source>UART byte</source>
        <translation>UART 字节</translation>
    </message>
    <message>
        <source>Dino Dash</source>
        <translation>恐龙快跑</translation>
    </message>
    <message>
        <source>Jump the cacti and duck the flyers, on a PS/2 keyboard.</source>
        <translation>用 PS/2 键盘跳过仙人掌、躲开飞行物。</translation>
    </message>
    <message>
        <source>**Press any key** to start, and again after a crash.

- **Space**, **Up**, **W** or **I** jumps.
- **Down**, **S** or **K** ducks.

Jump the cacti and the low flyer, duck the middle one, and run under the high one. The run gets faster, and night falls every 700 points.

**SW0** is a cheat: nothing can hit you. **RSTN** also clears the best score.
</source>
        <translation>**按任意键**开始；撞上之后再按一次可重来。

- **空格**、**上**、**W** 或 **I** 跳跃。
- **下**、**S** 或 **K** 蹲下。

跳过仙人掌和低处的飞行物，蹲下躲开中间的，从高处的下面跑过。速度会越来越快，每 700 分入夜一次。

**SW0** 是作弊开关：什么都撞不到你。**RSTN** 还会清除最高分。
</translation>
    </message>
    <message>
        <source>cheat</source>
        <translation>作弊</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>复位</translation>
    </message>
    <message>
        <source>best, score</source>
        <translation>最高分、得分</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>debug</source>
        <translation>调试</translation>
    </message>
    <message>
        <source>no sign</source>
        <translation>无符号</translation>
    </message>
    <message>
        <source>On a jump the runner drifts down the screen, comes back in at the top and ends in the wrong place.</source>
        <translation>起跳后角色向屏幕下方漂移，从顶部绕回，最后停在错误的位置。</translation>
    </message>
    <message>
        <source>The 5-bit speed is added to the 9-bit y without sign extension, so -15 counts as +17.</source>
        <translation>5 位的速度没有做符号扩展就加到 9 位的 y 上，于是 -15 被当成了 +17。</translation>
    </message>
    <message>
        <source>Repeat the speed&apos;s sign bit in the four bits above it before adding.</source>
        <translation>相加之前，把速度的符号位复制到上面四位。</translation>
    </message>
    <message>
        <source>ROM late</source>
        <translation>ROM 延迟</translation>
    </message>
    <message>
        <source>Every sprite shifts one pixel to the right and loses its right edge.</source>
        <translation>每个精灵都向右偏移一个像素，并丢掉右边缘。</translation>
    </message>
    <message>
        <source>A ROM answers one clock after its address, but the address is that of the pixel being drawn.</source>
        <translation>ROM 在收到地址一个时钟后才给出数据，而给它的却是当前像素的地址。</translation>
    </message>
    <message>
        <source>Give the ROM the address of the next pixel, one clock early.</source>
        <translation>提前一个时钟，把下一个像素的地址送给 ROM。</translation>
    </message>
    <message>
        <source>half clock</source>
        <translation>半速时钟</translation>
    </message>
    <message>
        <source>The monitor reports out of range, at 15.6 kHz and 29.8 Hz.</source>
        <translation>显示器报告超出范围：15.6 kHz、29.8 Hz。</translation>
    </message>
    <message>
        <source>The pixel clock is divided once too often, so the picture is scanned at 12.5 MHz.</source>
        <translation>像素时钟多分频了一次，画面以 12.5 MHz 扫描。</translation>
    </message>
    <message>
        <source>Divide the board&apos;s 100 MHz by four, not by eight.</source>
        <translation>把板上的 100 MHz 四分频，而不是八分频。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Runner y</source>
        <translation>角色 y</translation>
    </message>
    <message>
        <source>Runner speed</source>
        <translation>角色速度</translation>
    </message>
    <message>
        <source>Ducking</source>
        <translation>蹲下</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>Step, µs</source>
        <translation>步长，µs</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜晚</translation>
    </message>
    <message>
        <source>Sky grey</source>
        <translation>天空灰度</translation>
    </message>
    <message>
        <source>Held key&apos;s code</source>
        <translation>按住键的键码</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>障碍物</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>云</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>any key</source>
        <translation>任意键</translation>
    </message>
    <message>
        <source>pixels touch</source>
        <translation>像素相碰</translation>
    </message>
    <message>
        <source>a new key</source>
        <translation>新按一个键</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>37 ms</source>
        <translation>37 ms</translation>
    </message>
    <message>
        <source>100 points</source>
        <translation>100 分</translation>
    </message>
    <message>
        <source>79 ms</source>
        <translation>79 ms</translation>
    </message>
    <message>
        <source>223 ms</source>
        <translation>223 ms</translation>
    </message>
    <message>
        <source>crash</source>
        <translation>撞上</translation>
    </message>
    <message>
        <source>39 ms</source>
        <translation>39 ms</translation>
    </message>
    <message>
        <source>31 ms</source>
        <translation>31 ms</translation>
    </message>
    <message>
        <source>78 ms</source>
        <translation>78 ms</translation>
    </message>
    <message>
        <source>**Press any key** to start, and again after a crash.

- **Space**, **Up**, **W** or **I** jumps.
- **Down**, **S** or **K** ducks.

Jump the cacti and the low flyer, duck the middle one, and run under the high one. The run gets faster, and night falls every 700 points.

While you hold **BTN0**, nothing can hit you. **BTN3** resets, and also clears the best score.
</source>
        <translation>**按任意键**开始；撞上之后再按一次可重来。

- **空格**、**上**、**W** 或 **I** 跳跃。
- **下**、**S** 或 **K** 蹲下。

跳过仙人掌和低处的飞行物，蹲下躲开中间的，从高处的下面跑过。速度会越来越快，每 700 分入夜一次。

按住 **BTN0** 时什么都撞不到你。**BTN3** 复位，并清除最高分。
</translation>
    </message>
    <message>
        <source>Gravity Runner</source>
        <translation>重力跑酷</translation>
    </message>
    <message>
        <source>Flip gravity to dodge the blocks.</source>
        <translation>翻转重力，躲开方块。</translation>
    </message>
    <message>
        <source>Dodge the blocks. Each one that you leave behind scores a point, and each touch costs one of five hearts.

- **Start:** raise SW1, or press **Enter**.
- **Flip gravity:** SW0, or **Space**. A flip brakes before it turns you back, so flip early.
- **Pause:** **P**. With the switches, raise SW2 first and then lower SW1: both down resets the game.
- **Back to the title:** lower SW1 and SW2, or press **Enter**.
</source>
        <translation>躲开方块。每越过一个得一分，每碰一次失去五颗心中的一颗。

- **开始：** 拨上 SW1，或按 **回车**。
- **翻转重力：** SW0 或 **空格**。翻转后先减速再反向，所以要提前翻转。
- **暂停：** **P**。用开关时，先拨上 SW2 再拨下 SW1：两个都拨下会复位游戏。
- **回到标题：** 拨下 SW1 和 SW2，或按 **回车**。
</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>score bits</source>
        <translation>得分低位</translation>
    </message>
    <message>
        <source>tear</source>
        <translation>撕裂</translation>
    </message>
    <message>
        <source>Obstacles tear along a line that wanders up the screen.</source>
        <translation>障碍物沿一条向上游走的线撕裂。</translation>
    </message>
    <message>
        <source>The picture reads the live state, and the game&apos;s 60 Hz tick lands in the middle of the 59.52 Hz scan.</source>
        <translation>画面直接读取实时状态，而游戏 60 Hz 的节拍会落在 59.52 Hz 扫描的中途。</translation>
    </message>
    <message>
        <source>Copy the state during vertical sync, and draw from the copy.</source>
        <translation>在场同步期间复制状态，再根据副本绘制。</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>滑动</translation>
    </message>
    <message>
        <source>Textures slide through the obstacles.</source>
        <translation>纹理在障碍物里滑动。</translation>
    </message>
    <message>
        <source>The texture&apos;s address comes from the position on the screen, which does not move with the obstacle.</source>
        <translation>纹理地址取自屏幕位置，而屏幕位置不随障碍物移动。</translation>
    </message>
    <message>
        <source>Subtract the obstacle&apos;s own corner from the position first.</source>
        <translation>先从位置中减去障碍物自身左上角的坐标。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Player y</source>
        <translation>玩家 y</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Safe ticks</source>
        <translation>无敌节拍</translation>
    </message>
    <message>
        <source>Pitch, Hz</source>
        <translation>音高，Hz</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>拖尾</translation>
    </message>
    <message>
        <source>11 or no hearts</source>
        <translation>11 或生命耗尽</translation>
    </message>
    <message>
        <source>01, alive</source>
        <translation>01，存活</translation>
    </message>
    <message>
        <source>10, alive</source>
        <translation>10，存活</translation>
    </message>
    <message>
        <source>Logic Lab</source>
        <translation>逻辑实验室</translation>
    </message>
    <message>
        <source>Gates, adders, a decoder, a flip-flop and counters.</source>
        <translation>门电路、加法器、译码器、触发器和计数器。</translation>
    </message>
    <message>
        <source>- **Gates.** SW2 is A and SW1 is B. The LEDs D1 to D4 show AND, OR, XOR and NAND.
- **Adders.** D5 and D6 are the carry and the sum of A, B and C (SW0). The monitor adds SW15 to SW12 and SW11 to SW8.
- **Decoder.** SW7 to SW4 show on the sub-board&apos;s right digit.
- **Flip-flop.** Key X0Y0, or **Space**, is the clock. It stores SW3, and D8 shows the stored bit.
- **Counters.** The left digit counts the key&apos;s edges, the right digit its debounced presses. **RSTN** clears them.
</source>
        <translation>- **门电路。** SW2 是 A，SW1 是 B。LED D1 到 D4 依次显示与、或、异或、与非。
- **加法器。** D5 和 D6 是 A、B、C（SW0）相加的进位与和。显示器把 SW15 至 SW12 与 SW11 至 SW8 相加。
- **译码器。** SW7 至 SW4 显示在子板最右边的数码管上。
- **触发器。** 按键 X0Y0 或 **空格** 是时钟。它存入 SW3，D8 显示所存的位。
- **计数器。** 左边的数码管统计按键的边沿，右边的统计消抖后的按键次数。**RSTN** 将它们清零。
</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>raw, debounced</source>
        <translation>原始、消抖后</translation>
    </message>
    <message>
        <source>decoder</source>
        <translation>译码器</translation>
    </message>
    <message>
        <source>outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Raw count</source>
        <translation>原始计数</translation>
    </message>
    <message>
        <source>Debounced count</source>
        <translation>消抖后计数</translation>
    </message>
    <message>
        <source>Bluetooth Snake</source>
        <translation>蓝牙贪吃蛇</translation>
    </message>
    <message>
        <source>Steer from a phone, over a serial line.</source>
        <translation>用手机通过串口控制方向。</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>again</source>
        <translation>再来</translation>
    </message>
    <message>
        <source>status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>grow twice</source>
        <translation>长两节</translation>
    </message>
    <message>
        <source>The snake grows by two cubes with each food.</source>
        <translation>每吃一个食物，蛇就长两节。</translation>
    </message>
    <message>
        <source>The food is still under the head on the clock after the eaten flag rises, so the flag lasts two clocks and the length counts both.</source>
        <translation>“吃到”标志置位后的下一个时钟，食物仍在蛇头下面，于是标志持续两个时钟，长度加了两次。</translation>
    </message>
    <message>
        <source>Let the flag clear itself, so that it is a pulse of one clock.</source>
        <translation>让标志自行清零，使它只是一个时钟宽的脉冲。</translation>
    </message>
    <message>
        <source>food drift</source>
        <translation>食物漂移</translation>
    </message>
    <message>
        <source>Food lands only above the snake, and ends up in the top left corner.</source>
        <translation>食物只落在蛇的上方，最后停在左上角。</translation>
    </message>
    <message>
        <source>The food counter is zeroed when it meets the body, so it never gets past the first cube in reading order.</source>
        <translation>食物计数器一遇到蛇身就清零，因此永远越不过按阅读顺序的第一节。</translation>
    </message>
    <message>
        <source>Let the counter run on, and wait for a free cell.</source>
        <translation>让计数器继续计数，等到空闲的格子。</translation>
    </message>
    <message>
        <source>ghosts</source>
        <translation>重影</translation>
    </message>
    <message>
        <source>Ghost cubes appear at every bend.</source>
        <translation>每个拐弯处都出现多余的方块。</translation>
    </message>
    <message>
        <source>Row hits and column hits are gathered apart and then combined, so one cube&apos;s row and another&apos;s column light a cell.</source>
        <translation>行命中和列命中先分别汇总再合并，于是一节的行和另一节的列也会点亮一个格子。</translation>
    </message>
    <message>
        <source>Compare row and column for each cube first, and gather the results afterwards.</source>
        <translation>先对每一节同时比较行和列，再汇总结果。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Last byte</source>
        <translation>最后的字节</translation>
    </message>
    <message>
        <source>Food x</source>
        <translation>食物 x</translation>
    </message>
    <message>
        <source>Food y</source>
        <translation>食物 y</translation>
    </message>
    <message>
        <source>Cubes</source>
        <translation>蛇身</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Classic Snake</source>
        <translation>经典贪吃蛇</translation>
    </message>
    <message>
        <source>Eat the apples, in eight colours.</source>
        <translation>在八色世界里吃苹果。</translation>
    </message>
    <message>
        <source>Press an **arrow key** to start. The snake sets off to the right.

- Steer with the **arrow keys**, or with the board&apos;s keys X3Y1, X4Y0, X4Y1 and X4Y2.
- An apple scores a point and adds a cube, up to 16. The score is on the sub-board&apos;s digits.
- The wall or your own body ends the game. It starts afresh after 4 seconds.
</source>
        <translation>按 **方向键** 开始。蛇向右出发。

- 用 **方向键**，或板上的按键 X3Y1、X4Y0、X4Y1 和 X4Y2 控制方向。
- 每个苹果得一分并增加一节，最多 16 节。得分显示在子板数码管上。
- 撞墙或撞到自己则游戏结束，4 秒后重新开始。
</translation>
    </message>
    <message>
        <source>arrow key</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>wall or body</source>
        <translation>墙或蛇身</translation>
    </message>
    <message>
        <source>next clock</source>
        <translation>下一个时钟</translation>
    </message>
    <message>
        <source>Press an **arrow key** to start. The snake sets off to the right.

- The **arrow keys** flip the four DIP switches. Each flip steers, whichever way it goes.
- An apple scores a point and adds a cube, up to 16.
- The wall or your own body ends the game. It starts afresh after 4 seconds.
</source>
        <translation>按 **方向键** 开始。蛇向右出发。

- **方向键** 拨动四个拨码开关。无论往哪边拨，每拨一次都会转向。
- 每个苹果得一分并增加一节，最多 16 节。
- 撞墙或撞到自己则游戏结束，4 秒后重新开始。
</translation>
    </message>
    <message>
        <source>Snake Levels</source>
        <translation>闯关贪吃蛇</translation>
    </message>
    <message>
        <source>Reach 100 points at one of three speeds.</source>
        <translation>在三种速度之一下拿到 100 分。</translation>
    </message>
    <message>
        <source>Raise a level switch, wait for the 6 seconds of the welcome screen, then press an **arrow key**.

| Switch | Key | Step | Apple |
|---|---|---|---|
| SW0 | **1** | 0.5 s | 1 point |
| SW1 | **2** | 0.25 s | 2 points |
| SW2 | **3** | 0.125 s | 4 points |

- The highest raised switch wins. The level is fixed once the snake moves.
- Steer with the **arrow keys**, or with the board&apos;s keys X3Y1, X4Y0, X4Y1 and X4Y2.
- 100 points win. The wall or your own body loses. After 4 seconds, any key of the board leads back to the welcome screen.
</source>
        <translation>拨上一个难度开关，等欢迎画面的 6 秒过去，再按 **方向键**。

| 开关 | 按键 | 每步 | 苹果 |
|---|---|---|---|
| SW0 | **1** | 0.5 s | 1 分 |
| SW1 | **2** | 0.25 s | 2 分 |
| SW2 | **3** | 0.125 s | 4 分 |

- 以拨上的最高位开关为准。蛇一开始移动，难度就固定了。
- 用 **方向键**，或板上的按键 X3Y1、X4Y0、X4Y1 和 X4Y2 控制方向。
- 拿到 100 分获胜，撞墙或撞到自己则失败。4 秒后按板上任意键回到欢迎画面。
</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>6 s, a switch up</source>
        <translation>6 s，有开关拨上</translation>
    </message>
    <message>
        <source>crash or 100</source>
        <translation>撞上或 100 分</translation>
    </message>
    <message>
        <source>4 s, any key</source>
        <translation>4 s，任意键</translation>
    </message>
    <message>
        <source>Blinking LED</source>
        <translation>闪烁的 LED</translation>
    </message>
    <message>
        <source>A counter slows the clock down until you can see it.</source>
        <translation>用计数器把时钟分频到肉眼可见。</translation>
    </message>
    <message>
        <source>The LED blinks five times in each second of simulated time. The status bar says how fast that time runs.

Try this: change `BLINK_HZ`, or let a second LED blink half as fast.
</source>
        <translation>LED 在每秒仿真时间里闪五次。状态栏显示仿真时间走得有多快。

试一试：修改 `BLINK_HZ`，或让第二个 LED 以一半的速度闪烁。
</translation>
    </message>
    <message>
        <source>blink</source>
        <translation>闪烁</translation>
    </message>
    <message>
        <source>Colour bars</source>
        <translation>彩条</translation>
    </message>
    <message>
        <source>A test picture on the VGA monitor.</source>
        <translation>VGA 显示器上的测试图。</translation>
    </message>
    <message>
        <source>The monitor shows eight bars over a grey scale. Raise **SW0** to invert them.

Try this: lay the bars on their side, or draw a chessboard from `x[5] ^ y[5]`.
</source>
        <translation>显示器上是八条彩条，下面是灰阶。拨上 **SW0** 可将它们反色。

试一试：把彩条横过来，或用 `x[5] ^ y[5]` 画一个棋盘。
</translation>
    </message>
    <message>
        <source>invert</source>
        <translation>反色</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>A hexadecimal counter on four scanned digits.</source>
        <translation>四位扫描数码管上的十六进制计数器。</translation>
    </message>
    <message>
        <source>The digits count in hexadecimal, 100 times in each second of simulated time. Raise **SW0** to count down. **RSTN** goes back to 0.

Try this: count in decimal.
</source>
        <translation>数码管以十六进制计数，每秒仿真时间计 100 次。拨上 **SW0** 改为倒数。**RSTN** 回到 0。

试一试：改成十进制计数。
</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>清零</translation>
    </message>
    <message>
        <source>count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>门电路</translation>
    </message>
    <message>
        <source>Two switches, six gates and their LEDs.</source>
        <translation>两个开关、六个门和它们的 LED。</translation>
    </message>
    <message>
        <source>Click **SW1** and **SW0**. From the left, the LEDs show a AND b, a OR b, a XOR b, NAND, NOR and NOT a.

Try this: make the last LED show whether a equals b.
</source>
        <translation>单击 **SW1** 和 **SW0**。LED 从左起依次显示 a 与 b、a 或 b、a 异或 b、与非、或非和非 a。

试一试：让最后一个 LED 显示 a 是否等于 b。
</translation>
    </message>
    <message>
        <source>gates</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Moving square</source>
        <translation>移动的方块</translation>
    </message>
    <message>
        <source>A square that bounces around the screen.</source>
        <translation>在屏幕上来回反弹的方块。</translation>
    </message>
    <message>
        <source>The square moves a step after each picture, and turns at the edges. Raise **SW0** to stop it.

Try this: change `SIZE` or `STEP`, or give it a new colour at each bounce.
</source>
        <translation>方块每帧移动一步，碰到边缘就转向。拨上 **SW0** 让它停下。

试一试：修改 `SIZE` 或 `STEP`，或让它每次反弹都换一种颜色。
</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>1. Raise **SW0** (or press **Enter**) to see the snake.
2. Press the **right arrow** key to play.
3. Steer with the phone pad or **W A S D**. The arrow keys do not steer.

- Food adds a cube, up to 20. Leaving the screen or biting yourself freezes the game. Raise and lower **SW2** (press **R** twice) for another.
- For the difficulty, press the **down arrow** on the title screen, choose with **left** and **right**, and leave with **up**. To get the title back, lower SW0 and press RSTN.
- The LEDs show, from the left: MENU, READY, PLAY, dead; up, down, left, right; the last byte received.
</source>
        <translation>1. 拨上 **SW0**（或按 **回车**）显示蛇。
2. 按 **右方向键** 开始。
3. 用手机方向键或 **W A S D** 控制方向。键盘方向键不能转向。

- 每吃一个食物增加一节，最多 20 节。出界或咬到自己，游戏就会定住。拨上再拨下 **SW2**（按两次 **R**）再来一局。
- 要选难度，在标题画面按 **下方向键**，用 **左**、**右** 选择，按 **上** 离开。要回到标题画面，拨下 SW0 并按 RSTN。
- LED 从左起依次表示：MENU、READY、PLAY、死亡；上、下、左、右；最后收到的字节。
</translation>
    </message>
    <message>
        <source>back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>easier</source>
        <translation>降低难度</translation>
    </message>
    <message>
        <source>menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>active</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>life</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Circuit Lab</source>
        <translation>电路实验</translation>
    </message>
    <message>
        <source>Multiplexers, latches, a traffic light, memories and a processor.</source>
        <translation>多路选择器、锁存器、交通灯、存储器和处理器。</translation>
    </message>
    <message>
        <source>- **Multiplexers.** SW2 chooses SW1 or SW0 for D1 and D2. D3 is segment e of the digit on SW7 to SW4.
- **Latches.** SW15 sets D5, and SW14 resets it. SW12 stores SW13 in a latch (D6) and in two flip-flops (D7 and D8).
- **Traffic light.** Raise SW3 to cross the road, and lower it again.
- **Memories.** SW6 to SW4 are the address. The two left digits show the ROM and the RAM. X0Y1, or **W**, writes SW11 to SW8.
- **Processor.** X0Y0, or **Space**, carries out one instruction. The two right digits show pc and acc.
</source>
        <translation>- **多路选择器。** SW2 为 D1 和 D2 选择 SW1 或 SW0。D3 是 SW7 到 SW4 所表示数字的 e 段。
- **锁存器。** SW15 把 D5 置位，SW14 把它复位。SW12 把 SW13 存入一个锁存器（D6）和两个触发器（D7 和 D8）。
- **交通灯。** 拨上 SW3 请求过马路，然后再拨下。
- **存储器。** SW6 到 SW4 是地址。左边两个数码管显示 ROM 和 RAM。按 X0Y1 或 **W** 写入 SW11 到 SW8。
- **处理器。** 按 X0Y0 或**空格**执行一条指令。右边两个数码管显示 pc 和 acc。
</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>in0</source>
        <translation>in0</translation>
    </message>
    <message>
        <source>in1</source>
        <translation>in1</translation>
    </message>
    <message>
        <source>in2</source>
        <translation>in2</translation>
    </message>
    <message>
        <source>in3</source>
        <translation>in3</translation>
    </message>
    <message>
        <source>clk</source>
        <translation>clk</translation>
    </message>
    <message>
        <source>step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>write</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>ROM, RAM, pc, acc</source>
        <translation>ROM、RAM、pc、acc</translation>
    </message>
    <message>
        <source>Memories</source>
        <translation>存储器</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>op</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <translation>交通灯</translation>
    </message>
    <message>
        <source>State machine</source>
        <translation>状态机</translation>
    </message>
    <message>
        <source>A lock that opens when three switches are raised in the right order.</source>
        <translation>一把密码锁，按正确的顺序拨上三个开关就能打开。</translation>
    </message>
    <message>
        <source>Raise **SW1**, then **SW2**, then **SW0**, and D1 lights. Any other order lights the alarm, D8. Lower all three to begin again. The pane **State machines** draws the diagram from the Verilog.

Try this: add a fourth switch to the code.
</source>
        <translation>依次拨上 **SW1**、**SW2** 和 **SW0**，D1 就会点亮。其他任何顺序都会点亮报警灯 D8。把三个开关都拨下即可重新开始。**状态机**窗格根据 Verilog 画出状态图。

试一试：给密码加上第四个开关。
</translation>
    </message>
    <message>
        <source>open, alarm</source>
        <translation>打开、报警</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>引脚</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>电平</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;Fault:&lt;/b&gt; %1&lt;br&gt;&lt;b&gt;Cause:&lt;/b&gt; %2&lt;br&gt;&lt;b&gt;Cure:&lt;/b&gt; %3&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;故障：&lt;/b&gt;%1&lt;br&gt;&lt;b&gt;原因：&lt;/b&gt;%2&lt;br&gt;&lt;b&gt;解决：&lt;/b&gt;%3&lt;/p&gt;</translation>
    </message>
    <message>
        <source>%1 words</source>
        <translation>%1 个字</translation>
    </message>
    <message>
        <source>cannot be edited as %1 text</source>
        <translation>无法作为 %1 文本编辑</translation>
    </message>
    <message>
        <source>not saved: this line has a character that the file&apos;s encoding, %1, cannot hold</source>
        <translation>未保存：此行含有文件编码 %1 无法表示的字符</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>新值</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>exists already; choose another name</source>
        <translation>已存在；请换一个名称</translation>
    </message>
    <message>
        <source>cannot be made; choose another place</source>
        <translation>无法创建；请换一个位置</translation>
    </message>
    <message>
        <source>Play by itself</source>
        <translation>自动游玩</translation>
    </message>
    <message>
        <source>Contacts bounce</source>
        <translation>触点抖动</translation>
    </message>
    <message>
        <source>Random state at power-on…</source>
        <translation>上电状态随机…</translation>
    </message>
    <message>
        <source>Random state at power-on</source>
        <translation>上电状态随机</translation>
    </message>
    <message>
        <source>Registers without an initial value start with random ones, which shows a missing reset.
The same seed gives the same values. Seed:</source>
        <translation>没有初值的寄存器将以随机值启动，从而暴露遗漏的复位。
种子相同，取值就相同。种子：</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Why this value?</source>
        <translation>为什么是这个值？</translation>
    </message>
    <message>
        <source>Show in the analyzer</source>
        <translation>在逻辑分析仪中显示</translation>
    </message>
    <message>
        <source>Pin to the inspectors</source>
        <translation>固定到观察器</translation>
    </message>
    <message>
        <source>Show in the code</source>
        <translation>在代码中显示</translation>
    </message>
    <message>
        <source>Go to the previous change</source>
        <translation>跳到上一次变化</translation>
    </message>
    <message>
        <source>Go to the next change</source>
        <translation>跳到下一次变化</translation>
    </message>
    <message>
        <source>Mark the changes on the timeline</source>
        <translation>在时间轴上标出变化</translation>
    </message>
    <message>
        <source>Why this value of %1?</source>
        <translation>%1 为什么是这个值？</translation>
    </message>
    <message>
        <source>… of %1</source>
        <translation>… 共 %1 个</translation>
    </message>
    <message>
        <source>%1, or %2 if it is signed</source>
        <translation>%1，按有符号数则为 %2</translation>
    </message>
    <message>
        <source>Instructions are shown by objdump, of the package binutils-multiarch. It failed. %1</source>
        <translation>指令由 binutils-multiarch 软件包中的 objdump 显示，但它运行失败。%1</translation>
    </message>
    <message>
        <source>buzzer</source>
        <translation>蜂鸣器</translation>
    </message>
    <message>
        <source>headphones</source>
        <translation>耳机</translation>
    </message>
    <message>
        <source>speaker</source>
        <translation>扬声器</translation>
    </message>
    <message>
        <source>held low</source>
        <translation>保持低电平</translation>
    </message>
    <message>
        <source>A step needs a design that runs.</source>
        <translation>步骤需要一个正在运行的设计。</translation>
    </message>
    <message>
        <source>A step opens its design as the files have it. It cannot keep another board, changed parameters or a random power-on state.</source>
        <translation>步骤按文件里的样子打开设计。它不能保存另选的开发板、改过的参数或随机的上电状态。</translation>
    </message>
</context>
<context>
    <name>swordsim::AnalyzerBar</name>
    <message>
        <source>Analyzer controls</source>
        <translation>逻辑分析仪控件</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Show a line</source>
        <translation>显示一行</translation>
    </message>
    <message>
        <source>One line of the picture, steady on HS</source>
        <translation>图像的一行，以 HS 触发</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Show a frame</source>
        <translation>显示一帧</translation>
    </message>
    <message>
        <source>One frame, steady on VS</source>
        <translation>一帧，以 VS 触发</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>音调</translation>
    </message>
    <message>
        <source>Show a tone</source>
        <translation>显示音调</translation>
    </message>
    <message>
        <source>A few periods of the buzzer</source>
        <translation>蜂鸣器的几个周期</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom out, or turn the wheel</source>
        <translation>缩小，也可以转动滚轮</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom in, or turn the wheel</source>
        <translation>放大，也可以转动滚轮</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发</translation>
    </message>
    <message>
        <source>The trigger: what holds the picture steady</source>
        <translation>触发：使波形保持稳定的条件</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Follow the present</source>
        <translation>跟随当前时刻</translation>
    </message>
    <message>
        <source>Follow the present, or hold the picture while the design runs on</source>
        <translation>跟随当前时刻，或在设计继续运行时定住波形</translation>
    </message>
    <message>
        <source>Cursors</source>
        <translation>光标</translation>
    </message>
    <message>
        <source>Measure between two cursors. They snap to edges</source>
        <translation>在两个光标之间测量。光标会吸附到边沿</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a channel</source>
        <translation>添加通道</translation>
    </message>
    <message>
        <source>Add a signal or a decoder. You can drop signals here too</source>
        <translation>添加信号或解码器。也可以把信号拖到这里</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export the waveforms</source>
        <translation>导出波形</translation>
    </message>
    <message>
        <source>Save the visible range</source>
        <translation>保存可见范围</translation>
    </message>
    <message>
        <source>Pause when</source>
        <translation>暂停条件</translation>
    </message>
    <message>
        <source>Pause when…</source>
        <translation>暂停条件…</translation>
    </message>
    <message>
        <source>Type a condition on signals, values and @pins, and press Enter.
The design pauses on the clock on which it becomes true.</source>
        <translation>输入关于信号、数值和 @引脚 的条件，然后按回车。
设计会在条件成立的那个时钟暂停。</translation>
    </message>
    <message>
        <source>This condition is being watched</source>
        <translation>正在监视此条件</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>整个运行过程</translation>
    </message>
    <message>
        <source>◂ Change</source>
        <translation>◂ 变化</translation>
    </message>
    <message>
        <source>Go to the previous change</source>
        <translation>跳到上一次变化</translation>
    </message>
    <message>
        <source>Change ▸</source>
        <translation>变化 ▸</translation>
    </message>
    <message>
        <source>Go to the next change</source>
        <translation>跳到下一次变化</translation>
    </message>
    <message>
        <source>%1 of the selected channel. Click a name to select it</source>
        <translation>对所选通道：%1。单击通道名称即可选中它</translation>
    </message>
</context>
<context>
    <name>swordsim::AnalyzerPane</name>
    <message>
        <source>Scroll the channels</source>
        <translation>滚动通道</translation>
    </message>
</context>
<context>
    <name>swordsim::BenchBar</name>
    <message>
        <source>Test bench</source>
        <translation>测试平台</translation>
    </message>
    <message>
        <source>No test bench</source>
        <translation>没有测试平台</translation>
    </message>
    <message>
        <source>Saving a file also runs the bench again</source>
        <translation>保存文件时也会重新运行测试平台</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Run for twice as long</source>
        <translation>把运行时间延长一倍</translation>
    </message>
    <message>
        <source>Stop at</source>
        <translation>停止时刻</translation>
    </message>
    <message>
        <source>Stop at…</source>
        <translation>停止时刻…</translation>
    </message>
    <message>
        <source>The time at which the run stops unless the bench finishes before, such as 20us</source>
        <translation>测试平台没有提前结束时，运行停止的时刻，例如 20us</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新建…</translation>
    </message>
    <message>
        <source>Write a new test bench for a module</source>
        <translation>为一个模块编写新的测试平台</translation>
    </message>
    <message>
        <source>State of the run</source>
        <translation>运行状态</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Icarus Verilog cannot read this bench, so Verilator compiles it. That takes a while…</source>
        <translation>Icarus Verilog 无法读取此测试平台，因此改由 Verilator 编译。这需要一些时间…</translation>
    </message>
    <message>
        <source>Running, at %1…</source>
        <translation>正在运行，已到 %1…</translation>
    </message>
    <message>
        <source>Reading the waveforms…</source>
        <translation>正在读取波形…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>%L1 signals, up to %2.</source>
        <translation>%L1 个信号，截至 %2。</translation>
    </message>
    <message>
        <source>The file cannot be read. The console says why.</source>
        <translation>无法读取文件。原因见控制台。</translation>
    </message>
    <message>
        <source>There is no test bench. Open a folder that has one, or write one with New.</source>
        <translation>没有测试平台。请打开含有测试平台的文件夹，或单击“新建”编写一个。</translation>
    </message>
    <message>
        <source>The bench has an error, which the console names. The waveforms are those of the last run.</source>
        <translation>测试平台有错误，详见控制台。显示的是上一次运行的波形。</translation>
    </message>
    <message>
        <source>The bench has an error, which the console names.</source>
        <translation>测试平台有错误，详见控制台。</translation>
    </message>
    <message>
        <source>Finished at %1.</source>
        <translation>在 %1 运行完毕。</translation>
    </message>
    <message>
        <source>Ended at %1. The console says why.</source>
        <translation>在 %1 被终止。原因见控制台。</translation>
    </message>
    <message>
        <source>Stopped at %1.</source>
        <translation>在 %1 停止。</translation>
    </message>
    <message>
        <source>The waveforms reached their limit of size at %1.</source>
        <translation>波形在 %1 达到了大小上限。</translation>
    </message>
    <message>
        <source>Nothing changes after %1.</source>
        <translation>%1 之后不再有任何变化。</translation>
    </message>
    <message>
        <source>Errors reported: %1.</source>
        <translation>报告的错误数：%1。</translation>
    </message>
    <message>
        <source>Verilator ran it, so there is no X and no Z.</source>
        <translation>它由 Verilator 运行，因此没有 X 和 Z。</translation>
    </message>
</context>
<context>
    <name>swordsim::BenchConsole</name>
    <message>
        <source>Lines that the test bench printed</source>
        <translation>测试平台打印的行</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
</context>
<context>
    <name>swordsim::BenchSession</name>
    <message>
        <source>there is not enough memory for the waveforms</source>
        <translation>内存不足，无法容纳波形</translation>
    </message>
</context>
<context>
    <name>swordsim::BenchView</name>
    <message>
        <source>Run the test bench</source>
        <translation>运行测试平台</translation>
    </message>
    <message>
        <source>New test bench…</source>
        <translation>新建测试平台…</translation>
    </message>
    <message>
        <source>Open waveforms…</source>
        <translation>打开波形…</translation>
    </message>
    <message>
        <source>Save the bench&apos;s waveforms…</source>
        <translation>保存测试平台的波形…</translation>
    </message>
    <message>
        <source>Waveforms or files</source>
        <translation>波形或文件</translation>
    </message>
    <message>
        <source>Waveforms</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>Files (%1)</source>
        <translation>文件（%1）</translation>
    </message>
    <message>
        <source>A test bench is written into a folder of your own. Open one first.</source>
        <translation>测试平台要写入你自己的文件夹。请先打开一个文件夹。</translation>
    </message>
    <message>
        <source>There is no module with ports to write a test bench for.</source>
        <translation>没有带端口的模块，无法为它编写测试平台。</translation>
    </message>
    <message>
        <source>New test bench</source>
        <translation>新建测试平台</translation>
    </message>
    <message>
        <source>The module to test:</source>
        <translation>要测试的模块：</translation>
    </message>
    <message>
        <source>Open waveforms</source>
        <translation>打开波形</translation>
    </message>
    <message>
        <source>VCD waveforms</source>
        <translation>VCD 波形</translation>
    </message>
    <message>
        <source>Save the waveforms</source>
        <translation>保存波形</translation>
    </message>
</context>
<context>
    <name>swordsim::BindingDialog</name>
    <message>
        <source>Board and pins</source>
        <translation>开发板和引脚</translation>
    </message>
    <message>
        <source>No constraint file places this design on a board that swordsim knows. These pins are proposed from the names of its ports.</source>
        <translation>没有约束文件把此设计放到 swordsim 已知的开发板上。以下引脚是根据端口名称建议的。</translation>
    </message>
    <message>
        <source>The pins that you choose here take the place of the constraint file.</source>
        <translation>在此选择的引脚将取代约束文件。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Top module</source>
        <translation>顶层模块</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>引脚</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Pin of the board</source>
        <translation>开发板引脚</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>%1, %2 MHz</source>
        <translation>%1，%2 MHz</translation>
    </message>
    <message>
        <source>%1 and %2 are both on %3.</source>
        <translation>%1 和 %2 都接在 %3 上。</translation>
    </message>
    <message>
        <source>Put at least one port on a pin.</source>
        <translation>请至少把一个端口接到引脚上。</translation>
    </message>
</context>
<context>
    <name>swordsim::BoardPane</name>
    <message>
        <source>Close-up of the board</source>
        <translation>开发板特写</translation>
    </message>
    <message>
        <source>Save the board as a picture…</source>
        <translation>把开发板保存为图片…</translation>
    </message>
    <message>
        <source>Display warning</source>
        <translation>数码管警告</translation>
    </message>
</context>
<context>
    <name>swordsim::BuildBanner</name>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Building %1: %2
%3</source>
        <translation>正在构建 %1：%2
%3</translation>
    </message>
    <message>
        <source>The board still has the last good build.</source>
        <translation>板上仍是上一次成功的构建。</translation>
    </message>
    <message>
        <source>The board still has %1.</source>
        <translation>板上仍是 %1。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Building %1
%2</source>
        <translation>正在构建 %1
%2</translation>
    </message>
    <message>
        <source>The build of %1 was cancelled.
%2</source>
        <translation>已取消构建 %1。
%2</translation>
    </message>
    <message>
        <source>%1 needs a board and pins.
%2</source>
        <translation>%1 需要指定开发板和引脚。
%2</translation>
    </message>
    <message>
        <source>%1 needs the contents of a ROM.
%2</source>
        <translation>%1 需要指定 ROM 的内容。
%2</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>%1 was not built: %2
%3</source>
        <translation>%1 构建失败：%2
%3</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>查看</translation>
    </message>
</context>
<context>
    <name>swordsim::ChangeFinder</name>
    <message>
        <source>The history has no earlier change of %1.</source>
        <translation>历史中没有 %1 更早的变化。</translation>
    </message>
    <message>
        <source>The history has no later change of %1.</source>
        <translation>历史中没有 %1 更晚的变化。</translation>
    </message>
    <message>
        <source>The history has no change of %1.</source>
        <translation>历史中没有 %1 的变化。</translation>
    </message>
</context>
<context>
    <name>swordsim::Channel</name>
    <message>
        <source>There is no signal %1.</source>
        <translation>没有信号 %1。</translation>
    </message>
</context>
<context>
    <name>swordsim::ChoiceDialog</name>
    <message>
        <source>Save in design.toml and run</source>
        <translation>保存到 design.toml 并运行</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>swordsim::ClaimChooser</name>
    <message>
        <source>The board shows now:</source>
        <translation>开发板当前显示：</translation>
    </message>
    <message>
        <source>Pixels to claim</source>
        <translation>可断言的像素</translation>
    </message>
    <message>
        <source>Click a pixel to claim its colour</source>
        <translation>单击一个像素，断言它的颜色</translation>
    </message>
    <message>
        <source>Claim %1</source>
        <translation>断言 %1</translation>
    </message>
</context>
<context>
    <name>swordsim::ClaimsDialog</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Make a marking script</source>
        <translation>制作评分脚本</translation>
    </message>
    <message>
        <source>Run the model answer, and work the board as every hand-in will be worked. Whenever it shows something that all must show, click that here.</source>
        <translation>运行参考答案，并按检查每份作业的方式操作开发板。每当它显示出所有作业都应显示的内容时，就在这里单击该项。</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>断言</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>断言</translation>
    </message>
    <message>
        <source>Restart the board</source>
        <translation>给开发板重新上电</translation>
    </message>
    <message>
        <source>The script begins at power-on, so a short run is marked sooner</source>
        <translation>脚本从上电开始，因此运行越短，评分越快</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The inputs of this run are not those of the run in which earlier claims were made. A script has only one run, so those claims would be dropped: %1 in all.</source>
        <translation>本次运行的输入与先前添加断言时的那次运行不同。一个脚本只能对应一次运行，因此那些断言将被丢弃，共 %1 条。</translation>
    </message>
    <message>
        <source>Drop them</source>
        <translation>丢弃它们</translation>
    </message>
    <message>
        <source>Save the marking script</source>
        <translation>保存评分脚本</translation>
    </message>
    <message>
        <source>Saved. Tools &gt; Mark a class runs it on the hand-ins.</source>
        <translation>已保存。用“工具 &gt; 为全班评分”即可对作业运行它。</translation>
    </message>
</context>
<context>
    <name>swordsim::CoeDialog</name>
    <message>
        <source>Open or drop a picture to make a .coe or .mem of it.

Open a .coe, .mif, .mem or a test bench&apos;s pixel dump to see its picture.</source>
        <translation>打开或拖入图片，把它转换为 .coe 或 .mem。

打开 .coe、.mif、.mem 或测试平台的像素转储，查看其中的图像。</translation>
    </message>
    <message>
        <source>Keep proportions</source>
        <translation>保持比例</translation>
    </message>
    <message>
        <source>Sharp edges, for pixel art</source>
        <translation>锐利边缘，适合像素画</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Pictures for ROMs</source>
        <translation>ROM 图片</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Palette of %1 colours</source>
        <translation>%1 色调色板</translation>
    </message>
    <message>
        <source>%1, %2 bits</source>
        <translation>%1，%2 位</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>The colours from word 0, as in: black #ff8000</source>
        <translation>从字 0 起的各个颜色，例如：black #ff8000</translation>
    </message>
    <message>
        <source>What shows through transparent pixels, as in: #ff00ff</source>
        <translation>透明像素处显示的颜色，例如：#ff00ff</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Palette</source>
        <translation>调色板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <translation>背景(&amp;B)</translation>
    </message>
    <message>
        <source>Open a picture, a memory file or a pixel dump</source>
        <translation>打开图片、存储器文件或像素转储</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>For a memory core (*.coe)</source>
        <translation>用于存储器 IP 核 (*.coe)</translation>
    </message>
    <message>
        <source>For $readmemh (*.mem)</source>
        <translation>用于 $readmemh (*.mem)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Memory width: %1</source>
        <translation>存储器位宽：%1</translation>
    </message>
    <message>
        <source>Memory depth: %1</source>
        <translation>存储器深度：%1</translation>
    </message>
    <message>
        <source>Size: %1 Kbit</source>
        <translation>容量：%1 Kbit</translation>
    </message>
    <message>
        <source>Address: y × %1 + x</source>
        <translation>地址：y × %1 + x</translation>
    </message>
    <message>
        <source>Palette: %1</source>
        <translation>调色板：%1</translation>
    </message>
    <message>
        <source>%1 words of up to %2 bits</source>
        <translation>%1 个字，每字最多 %2 位</translation>
    </message>
    <message>
        <source>Unknown pixels (x or z), in magenta: %1</source>
        <translation>未知像素（x 或 z），以品红显示：%1</translation>
    </message>
    <message>
        <source>Pixels without a value, in black: %1</source>
        <translation>没有取值的像素，以黑色显示：%1</translation>
    </message>
    <message>
        <source>Values with no place in the picture: %1</source>
        <translation>落在图像之外的值：%1</translation>
    </message>
    <message>
        <source>This becomes a PNG, so the name must end in .png.</source>
        <translation>结果是 PNG，因此名称必须以 .png 结尾。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
</context>
<context>
    <name>swordsim::ConsolePane</name>
    <message>
        <source>Printed lines</source>
        <translation>打印的行</translation>
    </message>
    <message>
        <source>What the design prints with $display appears here.</source>
        <translation>设计用 $display 打印的内容会显示在这里。</translation>
    </message>
</context>
<context>
    <name>swordsim::DesignsPane</name>
    <message>
        <source>Built-in designs</source>
        <translation>内置设计</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
</context>
<context>
    <name>swordsim::Dock</name>
    <message>
        <source>Close %1</source>
        <translation>关闭%1</translation>
    </message>
    <message>
        <source>Enlarge %1</source>
        <translation>放大%1</translation>
    </message>
    <message>
        <source>Enlarge or restore (F10)</source>
        <translation>放大或还原（F10）</translation>
    </message>
</context>
<context>
    <name>swordsim::EditorPane</name>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Esc gives the keys to the design</source>
        <translation>按 Esc 把按键交还给设计</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Save all and rebuild</source>
        <translation>全部保存并重新构建</translation>
    </message>
    <message>
        <source>Rebuild (F9)</source>
        <translation>重新构建（F9）</translation>
    </message>
    <message>
        <source>Save file</source>
        <translation>保存文件</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Close file</source>
        <translation>关闭文件</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>The file&apos;s encoding. If its text looks wrong, choose another to read it by.</source>
        <translation>文件的编码。如果文字显示不对，请另选一种编码来读取。</translation>
    </message>
    <message>
        <source>Another program has changed %1, which also has your edits.</source>
        <translation>其他程序修改了 %1，而其中也有你的改动。</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Load theirs</source>
        <translation>载入新的</translation>
    </message>
    <message>
        <source>This file is part of swordsim, and cannot be changed.</source>
        <translation>此文件是 swordsim 的一部分，不能修改。</translation>
    </message>
    <message>
        <source>A built-in design cannot be changed, but a copy can.</source>
        <translation>内置设计不能修改，但它的副本可以。</translation>
    </message>
    <message>
        <source>Make my own copy…</source>
        <translation>创建我的副本…</translation>
    </message>
    <message>
        <source>About this file</source>
        <translation>关于此文件</translation>
    </message>
    <message>
        <source>Editor&apos;s notice</source>
        <translation>编辑器通知</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>替换…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Show the files</source>
        <translation>显示文件</translation>
    </message>
    <message>
        <source>swordsim ended before your edits to %1 were saved.</source>
        <translation>你对 %1 的修改还没有保存，swordsim 就退出了。</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>恢复修改</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>The folder of %1 has been moved or deleted. The file&apos;s text is still here.</source>
        <translation>%1 所在的文件夹已被移动或删除。文件的文本仍保留在这里。</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted. Its text is still here.</source>
        <translation>%1 已被移动或删除。它的文本仍保留在这里。</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>重新保存</translation>
    </message>
    <message>
        <source>This file is in a zip, and cannot be changed. Unpack the zip to edit it.</source>
        <translation>此文件在 zip 文件中，不能修改。请先解压再编辑。</translation>
    </message>
    <message>
        <source>This file is write-protected.</source>
        <translation>此文件是只读的。</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>未保存的修改</translation>
    </message>
</context>
<context>
    <name>swordsim::EditorTabs</name>
    <message>
        <source>Open files</source>
        <translation>打开的文件</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>关闭%1</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>保存对 %1 的修改吗？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>No copy of your unsaved edits can be kept, so save often. %1</source>
        <translation>无法为未保存的修改保留副本，请经常保存。%1</translation>
    </message>
    <message>
        <source>Save %1 as</source>
        <translation>把 %1 另存为</translation>
    </message>
    <message>
        <source>%1 (moved or deleted)</source>
        <translation>%1（已移动或删除）</translation>
    </message>
</context>
<context>
    <name>swordsim::Exports</name>
    <message>
        <source>VCD waveforms</source>
        <translation>VCD 波形</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>Export the visible range</source>
        <translation>导出可见范围</translation>
    </message>
    <message>
        <source>There is no waveform in the visible range.</source>
        <translation>可见范围内没有波形。</translation>
    </message>
    <message>
        <source>Replaying the visible range…</source>
        <translation>正在回放可见范围…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>swordsim::FaultsPane</name>
    <message>
        <source>List of faults</source>
        <translation>故障列表</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Fault %1</source>
        <translation>故障 %1</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>现象</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Cure</source>
        <translation>解决</translation>
    </message>
</context>
<context>
    <name>swordsim::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open recording…</source>
        <translation>打开录制…</translation>
    </message>
    <message>
        <source>Save recording…</source>
        <translation>保存录制…</translation>
    </message>
    <message>
        <source>Save monitor picture…</source>
        <translation>保存显示器画面…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>The monitor has no picture to save.</source>
        <translation>显示器上没有可保存的画面。</translation>
    </message>
    <message>
        <source>Save monitor picture</source>
        <translation>保存显示器画面</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>Save recording</source>
        <translation>保存录制</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Open recording</source>
        <translation>打开录制</translation>
    </message>
    <message>
        <source>is empty: it has no input to play</source>
        <translation>是空的：没有可回放的输入</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>swordsim::FileTree</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
</context>
<context>
    <name>swordsim::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ 上一个</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>下一个 ›</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 in this file</source>
        <translation>此文件中有 %1 处</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Exact name</source>
        <translation>精确匹配</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Only whole words, in the same letter case</source>
        <translation>只匹配整个单词，并区分大小写</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>This file cannot be changed</source>
        <translation>此文件不能修改</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>已替换 %1 处</translation>
    </message>
</context>
<context>
    <name>swordsim::GifRecorder</name>
    <message>
        <source>Nothing was recorded, because there was no picture.</source>
        <translation>没有画面，因此什么也没有录下。</translation>
    </message>
    <message>
        <source>Record an animated GIF</source>
        <translation>录制 GIF 动画</translation>
    </message>
    <message>
        <source>Stop recording the GIF</source>
        <translation>停止录制 GIF</translation>
    </message>
    <message>
        <source>The monitor&apos;s picture</source>
        <translation>显示器画面</translation>
    </message>
    <message>
        <source>The whole window</source>
        <translation>整个窗口</translation>
    </message>
    <message>
        <source>Animated pictures (*.gif)</source>
        <translation>动画图片 (*.gif)</translation>
    </message>
    <message>
        <source>● Recording, %1 s: click to stop</source>
        <translation>● 正在录制，%1 s：单击停止</translation>
    </message>
</context>
<context>
    <name>swordsim::GuidePane</name>
    <message>
        <source>Instructions</source>
        <translation>操作说明</translation>
    </message>
</context>
<context>
    <name>swordsim::HierarchyPane</name>
    <message>
        <source>Search signals</source>
        <translation>搜索信号</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Radix</source>
        <translation>进制</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>十进制</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>有符号</translation>
    </message>
    <message>
        <source>register</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>存储器</translation>
    </message>
    <message>
        <source>wire</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>%1-bit %2</source>
        <translation>%1 位%2</translation>
    </message>
</context>
<context>
    <name>swordsim::InspectorEditing</name>
    <message>
        <source>Remove the column %1</source>
        <translation>移除列 %1</translation>
    </message>
    <message>
        <source>Outline on the monitor</source>
        <translation>在显示器上框出</translation>
    </message>
    <message>
        <source>Edit the outline…</source>
        <translation>编辑轮廓框…</translation>
    </message>
    <message>
        <source>Remove the table</source>
        <translation>移除此表格</translation>
    </message>
    <message>
        <source>Remove the value</source>
        <translation>移除此数值</translation>
    </message>
    <message>
        <source>Show in design.toml</source>
        <translation>在 design.toml 中显示</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>表格：%1</translation>
    </message>
    <message>
        <source>Drag any other signal here from the Signals pane</source>
        <translation>其他信号可从“信号”窗格拖到这里</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Save to design.toml</source>
        <translation>保存到 design.toml</translation>
    </message>
</context>
<context>
    <name>swordsim::InspectorsPane</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add an inspector</source>
        <translation>添加观察器</translation>
    </message>
    <message>
        <source>Save to design.toml</source>
        <translation>保存到 design.toml</translation>
    </message>
    <message>
        <source>Drag signals and arrays here to pin them</source>
        <translation>把信号和数组拖到这里即可固定显示</translation>
    </message>
</context>
<context>
    <name>swordsim::InstructionListing</name>
    <message>
        <source>%1 as instructions</source>
        <translation>%1 的指令视图</translation>
    </message>
    <message>
        <source>About the program counter</source>
        <translation>关于程序计数器</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Instruction set</source>
        <translation>指令集</translation>
    </message>
    <message>
        <source>Program counter</source>
        <translation>程序计数器</translation>
    </message>
    <message>
        <source>First address, in hex</source>
        <translation>起始地址（十六进制）</translation>
    </message>
    <message>
        <source>Name the program counter to see where the processor is.</source>
        <translation>指定程序计数器，即可看到处理器执行到哪里。</translation>
    </message>
    <message>
        <source>The program counter is at 0x%1, outside this memory.</source>
        <translation>程序计数器为 0x%1，不在此存储器的范围内。</translation>
    </message>
    <message>
        <source>The counter counts words</source>
        <translation>程序计数器按字计数</translation>
    </message>
    <message>
        <source>Follow the counter</source>
        <translation>跟随程序计数器</translation>
    </message>
    <message>
        <source>Registers by number</source>
        <translation>寄存器用编号表示</translation>
    </message>
    <message>
        <source>Highest byte first</source>
        <translation>高字节在前</translation>
    </message>
</context>
<context>
    <name>swordsim::InstructionModel</name>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>字</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
</context>
<context>
    <name>swordsim::Instrument</name>
    <message>
        <source>The channel %1 is gone: %2</source>
        <translation>通道 %1 已不存在：%2</translation>
    </message>
    <message>
        <source>rolling</source>
        <translation>滚动中</translation>
    </message>
    <message>
        <source>triggered</source>
        <translation>已触发</translation>
    </message>
    <message>
        <source>waiting for a trigger</source>
        <translation>等待触发</translation>
    </message>
    <message>
        <source>0 is %1</source>
        <translation>0 点为 %1</translation>
    </message>
    <message>
        <source>%1 does not change after this moment.</source>
        <translation>%1 在这一刻之后没有变化。</translation>
    </message>
    <message>
        <source>%1 does not change before this moment.</source>
        <translation>%1 在这一刻之前没有变化。</translation>
    </message>
</context>
<context>
    <name>swordsim::KarnaughMap</name>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
</context>
<context>
    <name>swordsim::KeyCaps</name>
    <message>
        <source>Pressed keys</source>
        <translation>按下的键</translation>
    </message>
</context>
<context>
    <name>swordsim::KeyboardPane</name>
    <message>
        <source>%1 released</source>
        <translation>%1 松开</translation>
    </message>
    <message>
        <source>%1 pressed</source>
        <translation>%1 按下</translation>
    </message>
    <message>
        <source>command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>应答</translation>
    </message>
    <message>
        <source>Press a key to see its scan codes</source>
        <translation>按一个键，查看它的扫描码</translation>
    </message>
</context>
<context>
    <name>swordsim::LaneMaker</name>
    <message>
        <source>silent</source>
        <translation>无声</translation>
    </message>
    <message>
        <source>steady at %1</source>
        <translation>保持为 %1</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
</context>
<context>
    <name>swordsim::LanePainter</name>
    <message>
        <source>%L1 pulses</source>
        <translation>%L1 个脉冲</translation>
    </message>
    <message>
        <source>%L1 changes</source>
        <translation>%L1 次变化</translation>
    </message>
</context>
<context>
    <name>swordsim::LayoutChooser</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Layout for playing</source>
        <translation>游戏布局</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Layout for signals</source>
        <translation>信号布局</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Layout for code</source>
        <translation>代码布局</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Show or hide the code</source>
        <translation>显示或隐藏代码</translation>
    </message>
    <message>
        <source>Layout for the schematic</source>
        <translation>原理图布局</translation>
    </message>
    <message>
        <source>Schematic</source>
        <translation>原理图</translation>
    </message>
    <message>
        <source>Layout for the test bench</source>
        <translation>测试平台布局</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Enlarge or restore the pane under the pointer</source>
        <translation>放大或还原指针所在的窗格</translation>
    </message>
</context>
<context>
    <name>swordsim::LessonDock</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Verilog of the step</source>
        <translation>本步骤的 Verilog</translation>
    </message>
    <message>
        <source>Karnaugh map</source>
        <translation>卡诺图</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Waveforms of the test bench</source>
        <translation>测试平台的波形</translation>
    </message>
</context>
<context>
    <name>swordsim::LessonMenu</name>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>打开课程…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Save a copy to edit…</source>
        <translation>另存一份以便修改…</translation>
    </message>
    <message>
        <source>Read the file again</source>
        <translation>重新读取文件</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Step before</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>End the lesson</source>
        <translation>结束课程</translation>
    </message>
    <message>
        <source>Lessons (*.toml)</source>
        <translation>课程 (*.toml)</translation>
    </message>
    <message>
        <source>Save a copy of the lesson</source>
        <translation>另存课程的副本</translation>
    </message>
    <message>
        <source>Add this view as a step…</source>
        <translation>把当前视图添加为步骤…</translation>
    </message>
</context>
<context>
    <name>swordsim::LessonPane</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>课程正文</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>The step before (Page Up)</source>
        <translation>上一步（Page Up）</translation>
    </message>
    <message>
        <source>The next step (Page Down)</source>
        <translation>下一步（Page Down）</translation>
    </message>
    <message>
        <source>Set this step up afresh</source>
        <translation>重新布置这一步</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>关闭课程</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
</context>
<context>
    <name>swordsim::LiveNames</name>
    <message>
        <source>In another instance</source>
        <translation>在另一个实例中</translation>
    </message>
    <message>
        <source>Pin to the inspectors</source>
        <translation>固定到观察器</translation>
    </message>
    <message>
        <source>Go to a driver</source>
        <translation>转到驱动它的位置</translation>
    </message>
    <message>
        <source>Go to a use</source>
        <translation>转到使用它的位置</translation>
    </message>
    <message>
        <source>… of %1</source>
        <translation>… 共 %1 个</translation>
    </message>
</context>
<context>
    <name>swordsim::MachinesPane</name>
    <message>
        <source>State machine</source>
        <translation>状态机</translation>
    </message>
    <message>
        <source>Last transitions</source>
        <translation>最近的转移</translation>
    </message>
    <message>
        <source>The last transitions, newest first. Click one to go to it.</source>
        <translation>最近的状态转移，最新的在前。单击可跳到那一刻。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Show the state table</source>
        <translation>显示状态表</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the picture as SVG or PNG</source>
        <translation>把图片保存为 SVG 或 PNG</translation>
    </message>
</context>
<context>
    <name>swordsim::MainWindow</name>
    <message>
        <source>Designs</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>PS/2 keyboard</source>
        <translation>PS/2 键盘</translation>
    </message>
    <message>
        <source>Serial port</source>
        <translation>串口</translation>
    </message>
    <message>
        <source>Inspectors</source>
        <translation>观察器</translation>
    </message>
    <message>
        <source>State machines</source>
        <translation>状态机</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Logic analyzer</source>
        <translation>逻辑分析仪</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>设计(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>窗格</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>Pictures and ROM files…</source>
        <translation>图片与 ROM 文件…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>%1 - swordsim</source>
        <translation>%1 - swordsim</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>显示器</translation>
    </message>
    <message>
        <source>Schematic</source>
        <translation>原理图</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>为什么</translation>
    </message>
    <message>
        <source>Test bench</source>
        <translation>测试平台</translation>
    </message>
</context>
<context>
    <name>swordsim::Manual</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Page of the manual</source>
        <translation>手册页面</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页中查找</translation>
    </message>
</context>
<context>
    <name>swordsim::MarkList</name>
    <message>
        <source>Marks</source>
        <translation>评分结果</translation>
    </message>
    <message>
        <source>Hand-in</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Not marked yet</source>
        <translation>尚未评分</translation>
    </message>
    <message>
        <source>At %1, %2 should be %3, but is %4</source>
        <translation>在 %1，%2 应为 %3，实际为 %4</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
</context>
<context>
    <name>swordsim::MarkingDialog</name>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>打开报告</translation>
    </message>
    <message>
        <source>Mark a class</source>
        <translation>为全班评分</translation>
    </message>
    <message>
        <source>State of the marking</source>
        <translation>评分状态</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Tools &gt; Make a marking script records one</source>
        <translation>可用“工具 &gt; 制作评分脚本”录制一个</translation>
    </message>
    <message>
        <source>A folder with a folder or a zip for each student</source>
        <translation>一个文件夹，其中每个学生各有一个文件夹或 zip 文件</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>The one that each hand-in&apos;s pins fit</source>
        <translation>与每份作业的引脚相符的开发板</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>None; or as in HZ=1000 WIDTH=8</source>
        <translation>可不填；或写成 HZ=1000 WIDTH=8</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Report folder</source>
        <translation>报告文件夹</translation>
    </message>
    <message>
        <source>Choose a script, and the folder with the hand-ins.</source>
        <translation>请选择脚本和存放作业的文件夹。</translation>
    </message>
    <message>
        <source>Write each parameter without spaces, as in HZ=1000.</source>
        <translation>每个参数中不要有空格，例如 HZ=1000。</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>正在评分…</translation>
    </message>
    <message>
        <source>Stopped. No report was written.</source>
        <translation>已停止。没有生成报告。</translation>
    </message>
    <message>
        <source>The report is in %1. Double-click a failed claim to see the hand-in at that moment.</source>
        <translation>报告在 %1 中。双击未通过的断言，可查看该作业在那一刻的情况。</translation>
    </message>
</context>
<context>
    <name>swordsim::MarkingMenu</name>
    <message>
        <source>Make a marking script…</source>
        <translation>制作评分脚本…</translation>
    </message>
    <message>
        <source>Mark a class…</source>
        <translation>为全班评分…</translation>
    </message>
</context>
<context>
    <name>swordsim::MemoryDialog</name>
    <message>
        <source>Contents of the ROMs</source>
        <translation>ROM 的内容</translation>
    </message>
    <message>
        <source>The project does not say which file fills these ROMs. Click the right one for each.</source>
        <translation>工程没有说明这些 ROM 由哪个文件填充。请为每个 ROM 单击正确的文件。</translation>
    </message>
    <message>
        <source>%1, %2 bits wide</source>
        <translation>%1，位宽 %2</translation>
    </message>
    <message>
        <source>%1 has no file yet.</source>
        <translation>%1 还没有选定文件。</translation>
    </message>
</context>
<context>
    <name>swordsim::MemoryPicture</name>
    <message>
        <source>%1: %2 words of %3 bits</source>
        <translation>%1：%2 个字，每字 %3 位</translation>
    </message>
    <message>
        <source>Words in a row</source>
        <translation>每行字数</translation>
    </message>
    <message>
        <source>Pixel format</source>
        <translation>像素格式</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>RGB 4:4:4</source>
        <translation>RGB 4:4:4</translation>
    </message>
    <message>
        <source>RGB 4:4:4 and opacity</source>
        <translation>RGB 4:4:4 加不透明位</translation>
    </message>
    <message>
        <source>A pixel for each bit</source>
        <translation>每位一个像素</translation>
    </message>
</context>
<context>
    <name>swordsim::Menus</name>
    <message>
        <source>Trigger on %1</source>
        <translation>以 %1 触发</translation>
    </message>
    <message>
        <source>When it becomes:</source>
        <translation>当它变为：</translation>
    </message>
    <message>
        <source>Trigger on a rising edge</source>
        <translation>上升沿触发</translation>
    </message>
    <message>
        <source>Trigger on a falling edge</source>
        <translation>下降沿触发</translation>
    </message>
    <message>
        <source>Trigger on a value…</source>
        <translation>按数值触发…</translation>
    </message>
    <message>
        <source>Trigger on any change</source>
        <translation>任意变化触发</translation>
    </message>
    <message>
        <source>As declared</source>
        <translation>按声明</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Unsigned</source>
        <translation>无符号</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>有符号</translation>
    </message>
    <message>
        <source>Hexadecimal</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>Analog</source>
        <translation>模拟曲线</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>引脚</translation>
    </message>
    <message>
        <source>Signal or expression…</source>
        <translation>信号或表达式…</translation>
    </message>
    <message>
        <source>Add to the analyzer</source>
        <translation>添加到逻辑分析仪</translation>
    </message>
    <message>
        <source>A signal&apos;s path, a pin after @, or an expression:</source>
        <translation>信号路径、@ 加引脚名，或表达式：</translation>
    </message>
    <message>
        <source>Decoder: %1</source>
        <translation>解码器：%1</translation>
    </message>
    <message>
        <source>Decoder: %1 (not used by this design)</source>
        <translation>解码器：%1（此设计未使用）</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>No trigger</source>
        <translation>不触发</translation>
    </message>
    <message>
        <source>Auto: roll when there is no trigger</source>
        <translation>自动：没有触发时滚动显示</translation>
    </message>
    <message>
        <source>Normal: keep the last sweep until the next</source>
        <translation>正常：保持上一次扫描，直到下一次</translation>
    </message>
    <message>
        <source>Single: hold the next sweep</source>
        <translation>单次：定住下一次扫描</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>single</source>
        <translation>单次</translation>
    </message>
    <message>
        <source>Go to the previous change</source>
        <translation>跳到上一次变化</translation>
    </message>
    <message>
        <source>Go to the next change</source>
        <translation>跳到下一次变化</translation>
    </message>
    <message>
        <source>Show absolute time</source>
        <translation>显示绝对时间</translation>
    </message>
</context>
<context>
    <name>swordsim::MonitorPane</name>
    <message>
        <source>Show the whole raster</source>
        <translation>显示完整光栅</translation>
    </message>
    <message>
        <source>Outline all objects</source>
        <translation>框出所有对象</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>显示器</translation>
    </message>
    <message>
        <source>x %1, y %2, colour %3
Click to go to its clock, right-click to ask why</source>
        <translation>x %1，y %2，颜色 %3
单击跳到绘制它的时钟，右击可追问原因</translation>
    </message>
    <message>
        <source>Monitor warning</source>
        <translation>显示器警告</translation>
    </message>
</context>
<context>
    <name>swordsim::MonitorScreen</name>
    <message>
        <source>front porch</source>
        <translation>前肩</translation>
    </message>
    <message>
        <source>sync</source>
        <translation>同步</translation>
    </message>
    <message>
        <source>back porch</source>
        <translation>后肩</translation>
    </message>
    <message>
        <source>H %1: %2 pixels</source>
        <translation>行%1：%2 像素</translation>
    </message>
    <message>
        <source>V %1: %2 lines</source>
        <translation>场%1：%2 行</translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation>超出范围</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>无信号</translation>
    </message>
    <message>
        <source>%1 kHz</source>
        <translation>%1 kHz</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Waiting for pulses on HS and VS</source>
        <translation>正在等待 HS 和 VS 脉冲</translation>
    </message>
</context>
<context>
    <name>swordsim::NewDesignDialog</name>
    <message>
        <source>Start from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>新文件夹</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>位于</translation>
    </message>
    <message>
        <source>The new folder needs a name.</source>
        <translation>新文件夹需要一个名称。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
</context>
<context>
    <name>swordsim::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Going to that moment…</source>
        <translation>正在前往那一刻…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>swordsim::OutlineDialog</name>
    <message>
        <source>Outline of %1</source>
        <translation>%1 的轮廓框</translation>
    </message>
    <message>
        <source>Each is an expression in pixels. It may use signals, and %1.</source>
        <translation>每一项都是以像素为单位的表达式，可以使用信号以及 %1。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左边</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上边</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
</context>
<context>
    <name>swordsim::PhonePad</name>
    <message>
        <source>Phone pad</source>
        <translation>手机方向键</translation>
    </message>
    <message>
        <source>Pad up</source>
        <translation>手机方向键：上</translation>
    </message>
    <message>
        <source>Pad right</source>
        <translation>手机方向键：右</translation>
    </message>
    <message>
        <source>Pad down</source>
        <translation>手机方向键：下</translation>
    </message>
    <message>
        <source>Pad left</source>
        <translation>手机方向键：左</translation>
    </message>
    <message>
        <source>Sends %1</source>
        <translation>发送 %1</translation>
    </message>
</context>
<context>
    <name>swordsim::PlotMouse</name>
    <message>
        <source>Go to this moment</source>
        <translation>跳到这一刻</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>%1
Drag to reorder, or right-click for more</source>
        <translation>%1
拖动可调整顺序，右击有更多操作</translation>
    </message>
    <message>
        <source>Frequency, and the share of the time that it is high</source>
        <translation>频率，以及高电平所占的时间比例</translation>
    </message>
    <message>
        <source>Not replayed yet. Pause or zoom in to see it</source>
        <translation>尚未回放。暂停或放大即可看到</translation>
    </message>
    <message>
        <source>Too fast for this scale: zoom in</source>
        <translation>在此比例下变化太快：请放大</translation>
    </message>
</context>
<context>
    <name>swordsim::Presentation</name>
    <message>
        <source>Presentation mode</source>
        <translation>演示模式</translation>
    </message>
    <message>
        <source>Light theme, high contrast</source>
        <translation>浅色高对比度主题</translation>
    </message>
    <message>
        <source>Monitor in its own window</source>
        <translation>显示器独立成窗口</translation>
    </message>
    <message>
        <source>Show pressed keys</source>
        <translation>显示按下的键</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Monitor - swordsim</source>
        <translation>显示器 - swordsim</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>swordsim::ProblemsPane</name>
    <message>
        <source>List of problems</source>
        <translation>问题列表</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>正在构建…</translation>
    </message>
    <message>
        <source>No errors and no warnings.</source>
        <translation>没有错误，也没有警告。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Repairs, made on a copy: %1</source>
        <translation>在副本上所做的修复：%1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Hints: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…还有 %1 条</translation>
    </message>
</context>
<context>
    <name>swordsim::Project</name>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>文件或文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>The choices hold for now, but cannot be saved in a zip. Unpack it first.</source>
        <translation>这些选择暂时有效，但不能保存到 zip 文件中。请先解压。</translation>
    </message>
</context>
<context>
    <name>swordsim::ProjectMenus</name>
    <message>
        <source>New design…</source>
        <translation>新建设计…</translation>
    </message>
    <message>
        <source>New design</source>
        <translation>新建设计</translation>
    </message>
    <message>
        <source>Make my own copy…</source>
        <translation>创建我的副本…</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Open project…</source>
        <translation>打开工程…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Top module</source>
        <translation>顶层模块</translation>
    </message>
    <message>
        <source>Pins…</source>
        <translation>引脚…</translation>
    </message>
    <message>
        <source>Save these choices in design.toml</source>
        <translation>把这些选择保存到 design.toml</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>打开工程</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Make my own copy</source>
        <translation>创建我的副本</translation>
    </message>
    <message>
        <source>Projects, zips, Verilog and waveforms</source>
        <translation>工程、zip 文件、Verilog 和波形</translation>
    </message>
</context>
<context>
    <name>swordsim::RecordedSignals</name>
    <message>
        <source>Find a recorded signal</source>
        <translation>查找已记录的信号</translation>
    </message>
    <message>
        <source>Find a signal</source>
        <translation>查找信号</translation>
    </message>
    <message>
        <source>Recorded signals</source>
        <translation>已记录的信号</translation>
    </message>
    <message>
        <source>Double-click a signal, or drag it to the waveforms</source>
        <translation>双击一个信号，或把它拖到波形上</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>Show in the analyzer</source>
        <translation>在逻辑分析仪中显示</translation>
    </message>
</context>
<context>
    <name>swordsim::ReportPane</name>
    <message>
        <source>What was found</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 at %2 MHz</source>
        <translation>%1，%2 MHz</translation>
    </message>
    <message>
        <source>%1: %2 (a stand-in for a closed block)</source>
        <translation>%1：%2（闭源模块的替代模型）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>工程</translation>
    </message>
    <message>
        <source>Missing or wrong</source>
        <translation>缺失或有误</translation>
    </message>
    <message>
        <source>Top module</source>
        <translation>顶层模块</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Cores modelled</source>
        <translation>已建模的 IP 核</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Ports on no pin</source>
        <translation>未接引脚的端口</translation>
    </message>
    <message>
        <source>Ports on pins</source>
        <translation>已接引脚的端口</translation>
    </message>
    <message>
        <source>Read outside the folder</source>
        <translation>从文件夹之外读取的文件</translation>
    </message>
</context>
<context>
    <name>swordsim::SchematicPane</name>
    <message>
        <source>↑ Up</source>
        <translation>↑ 上一层</translation>
    </message>
    <message>
        <source>Back to the schematic that has this one in it</source>
        <translation>回到上一层原理图</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适合窗口</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the picture as SVG or PNG</source>
        <translation>把图片保存为 SVG 或 PNG</translation>
    </message>
</context>
<context>
    <name>swordsim::SchematicView</name>
    <message>
        <source>Schematic drawing</source>
        <translation>原理图画面</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>查看内部</translation>
    </message>
    <message>
        <source>Show the line that makes this</source>
        <translation>显示生成它的那一行代码</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适合窗口</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>Click to work %1.</source>
        <translation>单击可操作 %1。</translation>
    </message>
    <message>
        <source>Double-click to look inside.</source>
        <translation>双击可查看内部。</translation>
    </message>
    <message>
        <source>This logic is not drawn. Double-click to see its code.</source>
        <translation>这部分逻辑没有画出。双击可查看它的代码。</translation>
    </message>
    <message>
        <source>Nothing drives this signal, so it keeps its first value.</source>
        <translation>此信号没有驱动源，因此一直保持初值。</translation>
    </message>
    <message>
        <source>A latch: it follows D while EN is 1, and else keeps its value.</source>
        <translation>锁存器：EN 为 1 时跟随 D，否则保持原值。</translation>
    </message>
</context>
<context>
    <name>swordsim::SerialPane</name>
    <message>
        <source>Serial traffic</source>
        <translation>串口数据</translation>
    </message>
    <message>
        <source>Bytes to send</source>
        <translation>要发送的字节</translation>
    </message>
    <message>
        <source>Send…</source>
        <translation>发送…</translation>
    </message>
    <message>
        <source>Enter sends. Esc gives the keys back to the game.</source>
        <translation>按回车发送。按 Esc 把按键交还给游戏。</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>Write each byte as two hex digits, such as 04 F4.</source>
        <translation>每个字节请写成两位十六进制数，例如 04 F4。</translation>
    </message>
    <message>
        <source>8 data bits, no parity
→ to the design
← from it</source>
        <translation>8 个数据位，无校验
→ 发往设计
← 来自设计</translation>
    </message>
    <message>
        <source>Baud rate</source>
        <translation>波特率</translation>
    </message>
    <message>
        <source>The baud rate of this terminal. The first entry follows the design.</source>
        <translation>此终端的波特率。选择第一项则跟随设计。</translation>
    </message>
    <message>
        <source>%1 baud</source>
        <translation>%1 波特</translation>
    </message>
    <message>
        <source>Automatic: %1 baud</source>
        <translation>自动：%1 波特</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Serial warning</source>
        <translation>串口警告</translation>
    </message>
</context>
<context>
    <name>swordsim::SignalTree</name>
    <message>
        <source>Hierarchy</source>
        <translation>层次结构</translation>
    </message>
    <message>
        <source>Watch list</source>
        <translation>监视列表</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>停止监视</translation>
    </message>
    <message>
        <source>View as a picture</source>
        <translation>作为图片查看</translation>
    </message>
    <message>
        <source>Change the value</source>
        <translation>修改数值</translation>
    </message>
    <message>
        <source>Pin to the inspectors</source>
        <translation>固定到观察器</translation>
    </message>
    <message>
        <source>Show in the code</source>
        <translation>在代码中显示</translation>
    </message>
    <message>
        <source>View as instructions</source>
        <translation>作为指令查看</translation>
    </message>
    <message>
        <source>Drag signals here to watch them, or to the analyzer or the inspectors</source>
        <translation>把信号拖到这里进行监视，或拖到逻辑分析仪、观察器</translation>
    </message>
</context>
<context>
    <name>swordsim::SourceTab</name>
    <message>
        <source>Another program has changed %1. Overwrite its changes with yours?</source>
        <translation>其他程序修改了 %1。要用你的改动覆盖它吗？</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
</context>
<context>
    <name>swordsim::StateDiagram</name>
    <message>
        <source>State diagram: %1</source>
        <translation>状态图：%1</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适合窗口</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>任意状态</translation>
    </message>
</context>
<context>
    <name>swordsim::StateTable</name>
    <message>
        <source>State table</source>
        <translation>状态表</translation>
    </message>
    <message>
        <source>State</source>
        <translation>现态</translation>
    </message>
    <message>
        <source>Next state</source>
        <translation>次态</translation>
    </message>
    <message>
        <source>When</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>任意状态</translation>
    </message>
    <message>
        <source>always</source>
        <translation>无条件</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>其他情况</translation>
    </message>
</context>
<context>
    <name>swordsim::StatusLine</name>
    <message>
        <source>No signal</source>
        <translation>无信号</translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation>超出范围</translation>
    </message>
    <message>
        <source>%1, %2 Hz</source>
        <translation>%1，%2 Hz</translation>
    </message>
    <message>
        <source>Paused, in the past</source>
        <translation>已暂停，位于过去</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>%L1 clocks a second</source>
        <translation>每秒 %L1 个时钟</translation>
    </message>
    <message>
        <source>%L1× slower than real time</source>
        <translation>比实时慢 %L1 倍</translation>
    </message>
    <message>
        <source>%1× real time</source>
        <translation>%1× 实时</translation>
    </message>
    <message>
        <source>%1, replaying</source>
        <translation>%1，回放中</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>%1 pictures a second</source>
        <translation>每秒 %1 幅画面</translation>
    </message>
    <message>
        <source>Frame %L1</source>
        <translation>第 %L1 帧</translation>
    </message>
    <message>
        <source>, line %1, pixel %2</source>
        <translation>，第 %1 行，第 %2 像素</translation>
    </message>
    <message>
        <source>, clock %L1</source>
        <translation>，第 %L1 个时钟</translation>
    </message>
</context>
<context>
    <name>swordsim::Steering</name>
    <message>
        <source>Esc gives the keys to the design</source>
        <translation>按 Esc 把按键交还给设计</translation>
    </message>
    <message>
        <source>Next pane</source>
        <translation>下一个窗格</translation>
    </message>
    <message>
        <source>Previous pane</source>
        <translation>上一个窗格</translation>
    </message>
    <message>
        <source>Close pane</source>
        <translation>关闭窗格</translation>
    </message>
</context>
<context>
    <name>swordsim::StepDialog</name>
    <message>
        <source>Add this view as a step</source>
        <translation>把当前视图添加为步骤</translation>
    </message>
    <message>
        <source>Text of the step</source>
        <translation>步骤的文字</translation>
    </message>
    <message>
        <source>What should the class see here? You can use Markdown.</source>
        <translation>同学们在这里应该看到什么？可以使用 Markdown。</translation>
    </message>
    <message>
        <source>Lesson file</source>
        <translation>课程文件</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Add the step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>At the end of</source>
        <translation>添加到此课程末尾</translation>
    </message>
    <message>
        <source>Choose a lesson, or name a new one</source>
        <translation>选择一门课程，或为新课程命名</translation>
    </message>
    <message>
        <source>Lessons (*.toml)</source>
        <translation>课程 (*.toml)</translation>
    </message>
</context>
<context>
    <name>swordsim::TableShelf</name>
    <message>
        <source>Outline %1</source>
        <translation>框出%1</translation>
    </message>
    <message>
        <source>Outline these rows on the monitor</source>
        <translation>在显示器上框出这些行</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
</context>
<context>
    <name>swordsim::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Drag to go back in time. Inputs are marked above, changes of state below.</source>
        <translation>拖动即可回到过去。上方标出输入，下方标出状态变化。</translation>
    </message>
    <message>
        <source>The history has all %1 since power-on.</source>
        <translation>历史包含上电以来的全部 %1。</translation>
    </message>
    <message>
        <source>The history has the last %1.</source>
        <translation>历史包含最近的 %1。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 发生变化</translation>
    </message>
</context>
<context>
    <name>swordsim::TransportBar</name>
    <message>
        <source>Back one frame</source>
        <translation>后退一帧</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Back one line</source>
        <translation>后退一行</translation>
    </message>
    <message>
        <source>line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Back one clock</source>
        <translation>后退一个时钟</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Run or pause</source>
        <translation>运行或暂停</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Forward one clock</source>
        <translation>前进一个时钟</translation>
    </message>
    <message>
        <source>Forward one line</source>
        <translation>前进一行</translation>
    </message>
    <message>
        <source>Forward one frame</source>
        <translation>前进一帧</translation>
    </message>
    <message>
        <source>Switch the board off and on</source>
        <translation>给开发板重新上电</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>不限速</translation>
    </message>
    <message>
        <source>2×</source>
        <translation>2×</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>1/%1×</source>
        <translation>1/%1×</translation>
    </message>
    <message>
        <source>%1 clocks/s</source>
        <translation>%1 时钟/秒</translation>
    </message>
    <message>
        <source>Choose the clock that a step follows</source>
        <translation>选择单步所依据的时钟</translation>
    </message>
    <message>
        <source>Undo the input in the past</source>
        <translation>撤销在过去所做的输入</translation>
    </message>
    <message>
        <source>Redo the input in the past</source>
        <translation>重做在过去所做的输入</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>The main clock</source>
        <translation>主时钟</translation>
    </message>
    <message>
        <source>Step by the clock</source>
        <translation>单步所用的时钟</translation>
    </message>
</context>
<context>
    <name>swordsim::TruthTable</name>
    <message>
        <source>Truth table</source>
        <translation>真值表</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
</context>
<context>
    <name>swordsim::UsualMenus</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Go to the next control. Space, Enter and the arrows then work it</source>
        <translation>转到下一个控件，之后可用空格、回车和方向键操作它</translation>
    </message>
    <message>
        <source>Give all keys back to the design</source>
        <translation>把所有按键交还给设计</translation>
    </message>
    <message>
        <source>Timeline: a frame, a second, the start, the end</source>
        <translation>时间轴：一帧、一秒、起点、终点</translation>
    </message>
    <message>
        <source>Waveforms: pan, zoom, follow the present</source>
        <translation>波形：平移、缩放、跟随当前时刻</translation>
    </message>
    <message>
        <source>Waveforms: choose a channel, open its menu</source>
        <translation>波形：选择通道、打开其菜单</translation>
    </message>
    <message>
        <source>Waveforms: move cursor A, cursor B</source>
        <translation>波形：移动光标 A、光标 B</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>About swordsim</source>
        <translation>关于 swordsim</translation>
    </message>
    <message>
        <source>Runs Verilog designs on a drawn FPGA teaching board, with Verilator.</source>
        <translation>借助 Verilator，在绘制出的 FPGA 教学板上运行 Verilog 设计。</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 or later.</source>
        <translation>自由软件，遵循 GNU GPL 第 3 版或更新版本。</translation>
    </message>
    <message>
        <source>About Qt</source>
        <translation>关于 Qt</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
</context>
<context>
    <name>swordsim::ValueTile</name>
    <message>
        <source>
Double-click to change it.</source>
        <translation>
双击可修改。</translation>
    </message>
</context>
<context>
    <name>swordsim::VolumeControl</name>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>No sound device was found.</source>
        <translation>未找到声音设备。</translation>
    </message>
    <message>
        <source>Mute (Ctrl+M)</source>
        <translation>静音（Ctrl+M）</translation>
    </message>
</context>
<context>
    <name>swordsim::WarningBanner</name>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>swordsim::WavePlot</name>
    <message>
        <source>Waveforms</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>0 is %1</source>
        <translation>0 点为 %1</translation>
    </message>
</context>
<context>
    <name>swordsim::WaveText</name>
    <message>
        <source>max %1</source>
        <translation>最大 %1</translation>
    </message>
    <message>
        <source>min %1</source>
        <translation>最小 %1</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
</context>
<context>
    <name>swordsim::WhyPane</name>
    <message>
        <source>Signal to explain</source>
        <translation>要解释的信号</translation>
    </message>
    <message>
        <source>A signal&apos;s name</source>
        <translation>信号名称</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Go to the previous change</source>
        <translation>跳到上一次变化</translation>
    </message>
    <message>
        <source>Go to the next change</source>
        <translation>跳到下一次变化</translation>
    </message>
    <message>
        <source>Looking back…</source>
        <translation>正在回溯…</translation>
    </message>
    <message>
        <source>Right-click a signal, a value, a lamp or a paused pixel, and choose “Why this value?”. Then click a name to ask why that had its value.</source>
        <translation>右击一个信号、数值、灯或暂停时的像素，选择“为什么是这个值？”。然后单击一个名称，继续追问它为什么是那个值。</translation>
    </message>
</context>
<context>
    <name>swordsim::WorkStrip</name>
    <message>
        <source>Analyzer message</source>
        <translation>逻辑分析仪消息</translation>
    </message>
    <message>
        <source>Replay progress</source>
        <translation>回放进度</translation>
    </message>
    <message>
        <source>Replaying the past…</source>
        <translation>正在回放过去…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>swordsim::Workbench</name>
    <message>
        <source>%1 has no place in the design&apos;s files.</source>
        <translation>设计的文件中找不到 %1 的位置。</translation>
    </message>
</context>
<context>
    <name>swordsim::WrittenFiles</name>
    <message>
        <source>Save the picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Files that the test bench wrote</source>
        <translation>测试平台写出的文件</translation>
    </message>
    <message>
        <source>The start of the file</source>
        <translation>文件的开头</translation>
    </message>
    <message>
        <source>Pixel format</source>
        <translation>像素格式</translation>
    </message>
    <message>
        <source>Colours: red first</source>
        <translation>颜色：红色在前</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>No program opens folders. The files are in %1.</source>
        <translation>没有可以打开文件夹的程序。文件在 %1 中。</translation>
    </message>
    <message>
        <source>%1 × %2 pixels.</source>
        <translation>%1 × %2 像素。</translation>
    </message>
    <message>
        <source>%L1 are X or Z, and are shown in magenta.</source>
        <translation>其中 %L1 个是 X 或 Z，以品红显示。</translation>
    </message>
    <message>
        <source>%L1 bytes, of which the start is shown.</source>
        <translation>共 %L1 字节，只显示开头部分。</translation>
    </message>
    <message>
        <source>%L1 bytes.</source>
        <translation>共 %L1 字节。</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
</context>
</TS>
