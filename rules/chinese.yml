# Chinese, simplified and traditional, as the English words that the parser knows. A report is reworded phrase by phrase,
# the longest first, before it is read. Phrases are separated by spaces.
version: 1
words:
  slower: 慢 变慢 變慢 更慢 慢了 变慢了 變慢了 较慢 較慢 减慢 減慢 拖慢 降速
  very slow: 很慢 太慢 非常慢 特别慢 缓慢 緩慢 极慢 卡顿 卡頓
  faster: 快 更快 快了 变快 變快 较快 加速
  fast: 很快
  performance: 性能 效能
  speed: 速度 速率 效率
  throughput: 吞吐 吞吐量 吞吐率
  bandwidth: 带宽 帶寬
  latency: 延迟 延遲 时延 時延 延时 延時
  time: 时间 時間 耗时 耗時 用时 用時
  run time: 运行时间 推理时间 训练时间 响应时间 推理耗时 训练耗时
  compile time: 编译时间 编译耗时 編譯時間
  takes long: 耗时长 耗时很长 耗时过长 时间很长 时间过长 很久
  takes longer: 多花了 多用了
  takes: 需要 花费 花了
  memory: 内存 显存 顯存 記憶體
  usage: 占用 佔用 使用量
  utilization: 利用率 使用率
  leak: 泄漏 泄露 洩漏
  not released: 不释放 未释放 没有释放
  out of memory: 显存不足 内存不足 显存溢出 内存溢出
  dropped: 下降 下降了 降低 降低了 下滑 减少 減少 减少了 变低 掉了 损失
  dropped to: 降到 降至 下降到 下降至 降低到 掉到 跌到 降为
  increased: 增加 增加了 上升 升高 增大 变长 變長 变高 增长 暴涨
  increased to: 增加到 增加至 上升到 上升至 升到 涨到 增至
  low: 很低 较低 偏低 太低 过低 低下 不高
  high: 很高 较高 偏高 太高 过高
  lower than: 低于 低於
  higher than: 高于 高於
  slower than: 慢于 慢於
  worse than: 不如 不及
  worse: 变差 變差 很差 较差 更差 劣化 不佳
  regression: 回退 回归 回歸 退化 倒退 衰退
  linear regression: 线性回归 逻辑回归
  back to: 回退到 回滚到 退回到 退回 降级到 降級到 换回
  upgrade: 升级 升級 更新
  upgrade to: 升级到 升級到 升级至 更新到 更新至
  version: 版本
  old version: 旧版本 旧版 老版本 舊版本
  new version: 新版本 新版
  from: 从 從
  to: 到 至 变为 变成 變成
  than: 比
  compared with: 相比 相比于 相较 相对 相较于 对比 對比 相对于
  before: 之前 以前 原来 原先 升级前 更新前
  after: 之后 之後 以后 升级后 升級後 更新后
  now: 现在 現在 目前 当前
  fine: 正常 没问题 没有问题 沒問題
  abnormal: 不正常 异常 異常
  "no": 没有 沒有 无 未
  not: 不是 并非 不会
  but: 但 但是 而 然而 不过
  and: 和 与 以及
  only: 只要 只有 仅 仅有 只能
  "": 多 左右 的 了
  about: 约 大约 大概 将近
  also: 也 同样
  same: 相同 一样 一致
  is: 是 为
  improve: 提高 提升 优化 優化
  lower: 低 更低
  higher: 高 更高
  ttft: 首token时延 首token延迟 首字延迟 首字时延
  of: 张 块
  one: 单张 一张 单块 单卡
  2 of: 两张 两块 两卡 双卡 2卡
  4 of: 四张 四块 四卡 4卡
  8 of: 八张 八块 八卡 8卡
  ascend: 昇腾
  nvidia: 英伟达 N卡
  x: 倍
  half: 一半
  s: 秒
  ms: 毫秒
  us: 微秒
  min: 分钟 分鐘
  hours: 小时 小時
  hangs: 卡住 卡着 卡在 卡死 不往下走 不动了 没反应 挂起 死锁 死鎖 无响应 没有响应 hang住 假死
  warning: 警告
  error: 报错 報錯 错误 錯誤 出错
  fails: 失败 失敗 崩溃 崩潰
  cannot: 无法 無法 不能
  accuracy: 精度 准确率 準確率 效果
  garbage: 乱码
  install: 安装 安裝
  documentation: 文档
  feature request: 功能请求 希望支持 是否支持 建议增加
  inference: 推理
  training: 训练 訓練
  quantization: 量化
  convolution: 卷积
  attention: 注意力
  matmul: 矩阵乘法 矩阵乘
  distributed: 分布式 多机
  tensor parallel: 张量并行
  driver: 驱动
  gpu: 显卡
  model: 模型
  concurrency: 并发 并发数
  .: 。 ！ ？
  ;: ；
  ",": 、
