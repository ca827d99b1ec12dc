# What participants' screens say, apart from the protocol's own texts.
agree:
  en: Do you agree to take part? (yes or no)
  zh: 你同意参加吗？（是/否）
agree_camera:
  en: May we use the camera? (yes or no)
  zh: 可以使用摄像头吗？（是/否）
agree_microphone:
  en: May we use the microphone? (yes or no)
  zh: 可以使用麦克风吗？（是/否）
yes_or_no:
  en: Please type yes or no.
  zh: 请输入“是”或“否”。
declined:
  en: Thank you for your time. Nothing about you has been kept.
  zh: 谢谢你的时间。我们没有保存你的任何信息。
number:
  en: Type a number from {low} to {high}, or just press Enter to skip.
  zh: 请输入{low}到{high}之间的数字；直接按回车可跳过。
free:
  en: Type your answer, or just press Enter to skip.
  zh: 请输入你的回答；直接按回车可跳过。
ready:
  en: >-
    Conversation {number} of {count}. Talk about anything, for as long or as short a time as you like.
    Press Enter to begin.
  zh: 第{number}段对话，共{count}段。聊什么都可以，时间长短随你。按回车开始。
how_to_leave:
  en: To leave the conversation, type /quit or press Ctrl-D.
  zh: 想结束这段对话，请输入 /quit 或按 Ctrl-D。
you:
  en: "you> "
  zh: "你> "
bot:
  en: "bot> "
  zh: "机器人> "
too_long:
  en: That is too long. Please send it in shorter parts.
  zh: 内容太长了，请分几次发送。
over:
  en: That conversation is over.
  zh: 这段对话结束了。
camera_on:
  en: The camera is on.
  zh: 摄像头已开启。
camera_off:
  en: The camera has stopped. You can carry on.
  zh: 摄像头已停止，你可以继续。
microphone_on:
  en: The microphone is on. You can speak or type.
  zh: 麦克风已开启，可以说话，也可以打字。
microphone_off:
  en: The microphone has stopped. You can carry on by typing.
  zh: 麦克风已停止，你可以继续打字。
