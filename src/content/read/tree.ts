/** YAML as typed: every scalar is text, and every node knows its offset in the file. */
export type Node = TextNode | ListNode | MapNode | BrokenNode;

export interface TextNode {
  type: 'text';
  offset: number;
  end: number;
  text: string;
  /** Typed without quotes. */
  plain: boolean;
}

interface ListNode {
  type: 'list';
  offset: number;
  items: Node[];
}

export interface MapNode {
  type: 'map';
  offset: number;
  pairs: Pair[];
  /** Typed between braces. */
  flow: boolean;
}

/** Stands for a value whose problem is already reported. */
interface BrokenNode {
  type: 'broken';
  offset: number;
}

export interface Pair {
  key: string;
  offset: number;
  value: Node;
}
