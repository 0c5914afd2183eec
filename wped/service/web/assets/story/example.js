// A model-written story. The event, the people and the outlets are invented.

const joinParagraphs = (...texts) => texts.join("\n\n");

const STORY = joinParagraphs(
  "A ferry ran aground in thick fog off the coast of Norway on Tuesday, and 12 people were injured, the coast guard said.",
  "The ferry was carrying 340 passengers to Oslo when it struck a reef shortly after dawn. Lifeboats took the passengers ashore.",
  "“Everyone on board has been accounted for,” said Ingrid Halvorsen, who led the rescue.",
);

export const EXAMPLE = {
  questions: ["How many people were injured?"],
  reports: [
    { source: "Harbour Post", text: STORY },
    {
      source: "Northern Courier",
      text: joinParagraphs(
        "At least 19 people were injured when a ferry ran aground in fog off Norway on Tuesday, the coast guard said.",
        "Halvorsen said that all 340 passengers had reached the shore. Two helicopters from Sweden joined the rescue.",
        "“The radar went dark a minute before we hit the reef,” said Tomas Brekke, the captain of the ferry.",
      ),
    },
    {
      source: "Evening Signal",
      text: joinParagraphs(
        "The owner of the ferry that ran aground on its way to Oslo said on Tuesday that repairs would cost $4.5 million.",
        "“We will not sail this route again until we know what went wrong,” said Astrid Lindqvist, the chief executive of Skagen Lines.",
        "Fishermen have long complained that the channel is badly marked, and that buoys swept away by winter storms are seldom replaced before the summer.",
      ),
    },
    { source: "Coast Wire", text: STORY },
  ],
};
